package generate

import (
	"io"
	"slices"
	"time"

	"idloupe/pkg/entropy"
	"idloupe/pkg/format"
	"idloupe/pkg/formats"
	"idloupe/pkg/iderr"
	"idloupe/pkg/options"
	"idloupe/pkg/uuid"
)

type fillUUIDs = func(ids []uuid.ID, last *uuid.ID, at moment) error

// uuidTakes holds the options that each version takes, beside its style.
var uuidTakes = [...]options.Set{
	1: options.Time | options.Random | options.Monotonic | stationOptions,
	3: options.Namespace | options.Name,
	4: options.Seed | options.Random | options.Monotonic,
	5: options.Namespace | options.Name,
	6: options.Time | options.Random | options.Monotonic | stationOptions,
	7: options.Time | options.Seed | options.Random | options.Monotonic,
	8: options.Namespace | options.Name | options.Random | options.Monotonic,
}

func uuidMaker(s *format.Spec, o *options.Making, state *state) (maker, error) {
	version := o.Version
	if version == 0 {
		version = 4
	}
	if version < 0 || version >= len(uuidTakes) || uuidTakes[version] == 0 {
		return maker{}, iderr.UnknownChoice.New("version", version, []string{"1", "3", "4", "5", "6", "7", "8"})
	}
	if takes := uuidTakes[version] | options.Version | options.Styling | options.Dates; o.Given()&^takes != 0 {
		return maker{}, options.Only(o, takes, formats.UUIDTitle(version))
	}
	if version == 3 || version == 5 || version == 8 && o.Random == nil {
		return nameMaker(version, o)
	}
	if o.Name != nil || o.Namespace != "" {
		return maker{}, iderr.OptionsConflict.New("name", "random")
	}
	write := func(dst []byte, ids []uuid.ID) []byte { return formats.AppendUUIDs(dst, ids, o.Style) }
	return versionMaker(s, version, o, state, write)
}

// versionMaker makes every version that is not a hash. TypeID shares it.
func versionMaker(s *format.Spec, version int, o *options.Making, state *state, write func([]byte, []uuid.ID) []byte) (maker, error) {
	timed := uuidTakes[version]&options.Time != 0
	source, err := randomSource(s, o, state, timed)
	if err != nil {
		return maker{}, err
	}
	monotonic := options.Or(o.Monotonic, version == 7 && o.Time == nil && !isRepeatable(o))
	fill := freshUUIDs(version, source, o.Random != nil)
	sequence := s.Name + string(rune('0'+version))
	m := maker{SameLength: true, Timed: timed, Random: source}
	switch {
	case (o.Node != nil || o.ClockSequence != nil) && (version == 6 || !monotonic):
		given, err := newStation(version, fill, o, state)
		if err != nil {
			return maker{}, err
		}
		fill, m.Reserve = given.fill, given.reserve
		monotonic, sequence = true, sequence+" ticks"
	case !monotonic:
	case version == 7 && !isRepeatable(o):
		fill = func(ids []uuid.ID, last *uuid.ID, at moment) error {
			return uuid.FillV7After(ids, last, at.Time, at.Exact, source)
		}
	case version == 6 || isRepeatable(o) && o.Given()&stationOptions == 0:
		fill = countUp(fill)
	default: // Counting up from a secret would only make it guessable.
		return maker{}, iderr.NotSortable.New(formats.UUIDTitle(version))
	}
	var block []uuid.ID
	m.Append = func(dst []byte, count int, at moment, last *latest) ([]byte, error) {
		block = slices.Grow(block[:0], count)[:count]
		if err := fill(block, (*uuid.ID)(last128(last)), at); err != nil {
			return dst, err
		}
		*last = append((*last)[:0], block[count-1][:]...)
		return write(dst, block), nil
	}
	return withOrder(m, o, state, monotonic, sequence), nil
}

// freshUUIDs makes IDs in no order. With exactBytes, a v1 or v6 takes its node as it is given.
func freshUUIDs(version int, source io.Reader, exactBytes bool) fillUUIDs {
	return func(ids []uuid.ID, _ *uuid.ID, at moment) (err error) {
		switch version {
		case 4:
			return uuid.FillV4(ids, source)
		case 7:
			return uuid.FillV7(ids, at.Time, source)
		}
		if exactBytes {
			err = entropy.Read(source, ids[0][:]) // Given bytes make one ID.
		}
		for i := 0; i < len(ids) && err == nil; i++ {
			switch {
			case version == 8:
				ids[i] = uuid.V8From(ids[i])
			case version == 1 && exactBytes:
				ids[i], err = uuid.V1From(at.Time, ids[i])
			case version == 1:
				ids[i], err = uuid.NewV1At(at.Time, source)
			case exactBytes:
				ids[i], err = uuid.V6From(at.Time, ids[i])
			default:
				ids[i], err = uuid.NewV6At(at.Time, source)
			}
		}
		return err
	}
}

// countUp makes a fresh ID when the time has moved on, and otherwise adds one to the last.
func countUp(fresh fillUUIDs) fillUUIDs {
	return func(ids []uuid.ID, last *uuid.ID, at moment) (err error) {
		for i := 0; i < len(ids) && err == nil; i++ {
			if last == nil || i == 0 && inLaterMillisecond(at.Time, *last) {
				err = fresh(ids[:1], nil, at)
			} else {
				ids[i], err = last.Next()
			}
			last = &ids[i]
		}
		return err
	}
}

func inLaterMillisecond(t time.Time, id uuid.ID) bool {
	made, ok := id.Time()
	return ok && t.UnixMilli() > made.UnixMilli()
}

func nameMaker(version int, o *options.Making) (maker, error) {
	if o.Name == nil {
		return maker{}, iderr.OptionMissing.New(formats.UUIDTitle(version), "name")
	}
	id, err := NamedUUID(version, o.Namespace, o.Name)
	appendID := func(dst []byte, _ int, _ moment, _ *latest) ([]byte, error) {
		return formats.AppendUUIDs(dst, []uuid.ID{id}, o.Style), nil
	}
	return maker{Append: appendID, SameLength: true, FixedBy: "name"}, err
}

// NamedUUID returns the v3, v5 or v8 of a name. space is a UUID, or one of the names for one.
func NamedUUID(version int, space string, name []byte) (uuid.ID, error) {
	prefix, err := namespace(version, space)
	switch {
	case err != nil:
		return uuid.ID{}, err
	case version == 3:
		return uuid.V3(prefix, name), nil
	case version == 5:
		return uuid.V5(prefix, name), nil
	case version == 8:
		return uuid.V8(prefix, name), nil
	}
	return uuid.ID{}, iderr.NotApplicable.New("name", formats.UUIDTitle(version))
}

func namespace(version int, name string) (uuid.Namespace, error) {
	if name == "" {
		return uuid.Namespace{}, iderr.OptionMissing.New(formats.UUIDTitle(version), "namespace")
	}
	return uuid.ParseNamespace(name)
}
