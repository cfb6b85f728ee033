package packed_test

import (
	"bytes"
	"encoding/binary"
	"math/rand/v2"
	"testing"

	"idloupe/internal/idtest"
	"idloupe/pkg/internal/packed"
)

func TestAgreesWithAGoMap(t *testing.T) {
	for _, shift := range []int{0, 12, 47} {
		random := rand.New(rand.NewPCG(1, 2))
		m, reference := packed.New(4), map[uint64][]byte{}
		for step := range uint32(150_000) {
			key, value := random.Uint64N(100_000)<<shift, binary.BigEndian.AppendUint32(nil, step)
			found := m.Get(key)
			if !bytes.Equal(found, reference[key]) {
				t.Fatalf("key %d has %x, not %x", key, found, reference[key])
			}
			if reference[key] = value; found == nil {
				m.Add(key, value)
			} else {
				copy(found, value)
			}
		}
		idtest.Equal(t, m.Len(), len(reference))
	}
}
