package generate

import (
	"crypto/hmac"
	"crypto/sha256"
	"hash"
	"time"

	"idloupe/pkg/iderr"
	"idloupe/pkg/options"
)

// Keyed makes the same ID whenever it is given the same key and time. The option random of each is
// the leading bytes of HMAC-SHA-256(secret, key). People keep these IDs, so that never changes.
type Keyed struct {
	maker maker
	mac   hash.Hash
	// random is what the maker reads for each ID.
	random []byte
	// These are kept so that an ID allocates nothing.
	key, sum []byte
	last     latest
}

// NewKeyed takes a format that sorts by time and has the option random: ULID, UUID or TypeID.
func NewKeyed(name string, o options.Making, secret string) (*Keyed, error) {
	spec, err := sortableToMake(name, &o)
	switch {
	case err != nil:
		return nil, err
	case spec.Takes.Making&options.Random == 0:
		return nil, iderr.NotApplicable.New("secret", spec.Title)
	}
	if _, _, err = spec.Bounds(time.Unix(0, 0), o.Version); err != nil {
		return nil, err
	}
	o.Random = make([]byte, randomBytes(spec))
	k := &Keyed{mac: hmac.New(sha256.New, []byte(secret))}
	if k.maker, err = newMaker(spec, &o, &state{}); err != nil {
		return nil, err
	}
	given := k.maker.Random.(givenBytes)
	k.random = given[len(given)-len(o.Random):]
	// One ID shows up a bad prefix now, and not once for every row.
	_, err = k.At(nil, "", time.Unix(0, 0))
	return k, err
}

// At appends the ID of that key for time t.
func (k *Keyed) At(dst []byte, key string, t time.Time) ([]byte, error) {
	k.key, k.last = append(k.key[:0], key...), k.last[:0]
	k.mac.Reset()
	k.mac.Write(k.key)
	k.sum = k.mac.Sum(k.sum[:0])
	copy(k.random, k.sum)
	return k.maker.Append(dst, 1, moment{Time: t, Exact: true}, &k.last)
}
