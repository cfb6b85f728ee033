package table

import (
	"encoding/binary"
	"hash/maphash"

	"idloupe/pkg/iderr"
	"idloupe/pkg/internal/packed"
)

// MaxKeyedRows is the most rows whose repeatable IDs are checked for repeats. Each takes about 25 bytes.
const MaxKeyedRows = 30_000_000

// madeIDs remembers the line of each ID by 96 bits of hash. At the limit, two different IDs share
// those about once in 10^14 tables.
type madeIDs struct {
	// lines has 64 of those bits as its key. Its value is the other 32, and then the line.
	lines *packed.Map
	seeds [2]maphash.Seed
}

func newMadeIDs() *madeIDs {
	return &madeIDs{packed.New(8), [2]maphash.Seed{maphash.MakeSeed(), maphash.MakeSeed()}}
}

// add refuses an ID that an earlier line has.
func (m *madeIDs) add(id []byte, line int) error {
	key, check := maphash.Bytes(m.seeds[0], id), uint32(maphash.Bytes(m.seeds[1], id))
	for kept := m.lines.Get(key); kept != nil; kept = m.lines.Get(key) {
		if binary.LittleEndian.Uint32(kept) == check {
			return iderr.RepeatedRow.New(int(binary.LittleEndian.Uint32(kept[4:])))
		}
		key++ // Another ID has this key.
	}
	if m.lines.Len() == MaxKeyedRows {
		return iderr.TooManyKeys.New(MaxKeyedRows)
	}
	var value [8]byte
	binary.LittleEndian.PutUint32(value[:], check)
	binary.LittleEndian.PutUint32(value[4:], uint32(line))
	m.lines.Add(key, value[:])
	return nil
}
