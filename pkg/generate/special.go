package generate

import (
	"cmp"
	"slices"

	"idloupe/pkg/format"
	"idloupe/pkg/formats"
	"idloupe/pkg/nanoid"
	"idloupe/pkg/options"
	"idloupe/pkg/token"
	"idloupe/pkg/ulid"
	"idloupe/pkg/uuid"
)

// newMaker returns what makes IDs with these options, which must be among those that the format takes.
// Five formats have makers of their own, for their speed, their versions or their check. The rest follow their fields.
func newMaker(spec *format.Spec, o *options.Making, state *state) (maker, error) {
	variant, err := spec.DefaultVariant(&o.Options)
	switch {
	case err != nil:
		return maker{}, err
	case spec == formats.UUID:
		return uuidMaker(variant, o, state)
	case spec == formats.ULID:
		return ulidMaker(variant, o, state)
	case spec == formats.TypeID:
		return typeIDMaker(variant, o, state)
	case spec == formats.NanoID:
		return nanoIDMaker(o, state)
	case spec == formats.Token:
		return tokenMaker(options.Or(o.Prefix, "key_"), state), nil
	}
	return makerFromFields(variant, o, state)
}

func ulidMaker(s *format.Spec, o *options.Making, state *state) (maker, error) {
	source, err := randomSource(s, o, state, true)
	monotonic := options.Or(o.Monotonic, false)
	var block []ulid.ID
	appendIDs := func(dst []byte, count int, at moment, last *latest) (_ []byte, err error) {
		block = slices.Grow(block[:0], count)[:count]
		if monotonic {
			err = ulid.FillAfter(block, (*ulid.ID)(last128(last)), at.Time, source)
		} else {
			err = ulid.Fill(block, at.Time, source)
		}
		if err != nil {
			return dst, err
		}
		*last = append((*last)[:0], block[count-1][:]...)
		start := len(dst)
		for i := range block {
			dst = block[i].AppendTo(dst)
		}
		format.ApplyCase(dst[start:], o.Case)
		return dst, nil
	}
	return withOrder(maker{Append: appendIDs, SameLength: true, Timed: true, Random: source}, o, state, monotonic, s.Name), err
}

func typeIDMaker(s *format.Spec, o *options.Making, state *state) (maker, error) {
	return versionMaker(s, 7, o, state, func(dst []byte, ids []uuid.ID) []byte {
		for i := range ids {
			dst, _ = format.ID{Format: s, Value: ids[i][:]}.Encode(dst, o.Style) // Only the prefix can fail, and it is checked.
		}
		return dst
	})
}

func tokenMaker(prefix string, state *state) maker {
	appendIDs := func(dst []byte, count int, _ moment, _ *latest) (_ []byte, err error) {
		for ; count > 0 && err == nil; count-- {
			dst, err = token.AppendNew(dst, prefix, state.Random)
		}
		return dst, err
	}
	return maker{Append: appendIDs, SameLength: true}
}

func nanoIDMaker(o *options.Making, state *state) (maker, error) {
	shape, err := formats.NanoIDShape(o.Alphabet, cmp.Or(o.Size, nanoid.DefaultSize))
	if err != nil {
		return maker{}, err
	}
	appendIDs := func(dst []byte, count int, _ moment, _ *latest) ([]byte, error) {
		return shape.AppendNew(dst, count, state.Random)
	}
	return maker{Append: appendIDs, SameLength: shape.ASCII(), Longest: shape.MaxBytes()}, nil
}
