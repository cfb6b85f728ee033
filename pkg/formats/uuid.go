package formats

import (
	"encoding/hex"
	"strconv"
	"strings"
	"time"

	"idloupe/pkg/dates"
	"idloupe/pkg/field"
	"idloupe/pkg/format"
	"idloupe/pkg/iderr"
	"idloupe/pkg/internal/digits"
	"idloupe/pkg/note"
	"idloupe/pkg/options"
	"idloupe/pkg/ulid"
	"idloupe/pkg/uuid"
)

// The length of a UUID without its hyphens.
const bareUUID = 32

// UUID has a layout for each version, so nearly all of it is hooks into package uuid.
var UUID = &format.Spec{
	Name: "uuid", Title: "UUID", Common: true, Family: uuidFamily,
	Source:  "https://www.rfc-editor.org/rfc/rfc9562",
	Example: "017f22e2-79b0-7cc3-98c4-dc0c0c07398f",
	Size:    16, Shortest: bareUUID, Longest: len("urn:uuid:") + uuid.Length,
	Tick:  100 * time.Nanosecond,
	Match: format.Unmistakable, TakesPrefix: true,
	Making: format.AtRandom,
	// A scan takes only hyphenated UUIDs, because 32 bare hex digits are as often an MD5 or a trace ID.
	Scan: format.Scan{
		ByDefault: true, ShapeSuffices: true,
		MinWord: 8, MaxWord: 8, Shortest: uuid.Length, Widen: format.Around(0, uuid.Length),
	},
	Column: format.UUIDColumn,
	Takes: format.Takes{
		Writing: options.Styling,
		Making:  options.Version | options.Seed | options.Random | options.Namespace | options.Name | options.Node | options.ClockSequence,
		Bounds:  options.Version | options.As,
	},
	Hooks: format.Hooks{
		Decode: func(dst []byte, text string) ([]byte, error) {
			id, err := uuid.Parse(text)
			return append(dst, id[:]...), err
		},
		Encode: func(dst []byte, id format.ID, style options.Style) ([]byte, error) {
			return AppendUUIDs(dst, []uuid.ID{uuid.ID(id.Value)}, style), nil
		},
		Distance: uuidDistance, Design: designUUID, Judge: judgeUUID,
		Time: uuidTime, Since: uuidSince, Bounds: uuidBounds, Describe: describeUUID,
	},
}

// AppendUUIDs appends the text of each, with nothing between them.
func AppendUUIDs(dst []byte, ids []uuid.ID, o options.Style) []byte {
	style := uuid.Style{
		Upper: o.Case == "upper", NoHyphens: !options.Or(o.Hyphens, true), Braces: o.Wrap == "braces", URN: o.Wrap == "urn",
	}
	if style == (uuid.Style{}) {
		return uuid.AppendAll(dst, ids)
	}
	for i := range ids {
		dst = ids[i].AppendStyled(dst, style)
	}
	return dst
}

func uuidTime(value []byte) (time.Time, bool) { return uuid.ID(value).Time() }

// UUIDTitle is what messages call a UUID of one version.
func UUIDTitle(version int) string { return "v" + strconv.Itoa(version) + " UUID" }

func uuidBounds(t time.Time, version int) (lowest, highest []byte, err error) {
	from := uuid.V7From
	switch version {
	case 0, 7:
	case 6:
		from = uuid.V6From
	default:
		return nil, nil, iderr.NotSortable.New(UUIDTitle(version))
	}
	low, err := from(t, uuid.Nil())
	high, _ := from(t, uuid.Max()) // It fails only where the first does.
	return low[:], high[:], err
}

// uuidSince is the earliest plausible time. A v1 may date from the 1990s, and a v6 be made from one.
// A v7 dates from 2021, but migrations give them to older rows.
func uuidSince(value []byte) format.Month {
	if _, isGregorian := uuid.ID(value).Node(); isGregorian {
		return month(1990, 1)
	}
	return month(2000, 1)
}

// Hyphens, braces or "urn:uuid:" make it a UUID whatever its version, while bare hex is as often a hash.
// But a far-off time beside a sound ULID time means that the version bits are an accident.
func judgeUUID(id format.ID, text string, now time.Time) format.Verdict {
	verdict := JudgeUUIDBits(id, now)
	isAccident := verdict == format.FarOffTime && format.InWindow(ulid.ID(id.Value).Time(), now)
	if len(text) > bareUUID && !isAccident {
		return format.UniqueShape
	}
	return verdict
}

// JudgeUUIDBits says how much the version, the variant and the time of 128 bits speak for a UUID.
func JudgeUUIDBits(id format.ID, now time.Time) format.Verdict {
	bits := uuid.ID(id.Value)
	if t, timed := bits.Time(); timed {
		return id.JudgeTime(t, now)
	}
	switch version, _ := bits.Version(); {
	case version == 2: // Almost nothing makes one.
		return format.OnlyShape
	case IsWellFormed(id.Value) || bits == uuid.Nil() || bits == uuid.Max():
		return format.PlausibleVersion
	}
	return format.OddBits
}

// HoldsUUID reports whether the values of a format, which may be nil, are UUIDs.
func HoldsUUID(s *format.Spec) bool {
	return s != nil && (s.Name == UUID.Name || s.Name == TypeID.Name)
}

// IsWellFormed reports whether 16 bytes have the variant of RFC 9562 and one of its versions.
func IsWellFormed(value []byte) bool {
	version, _ := uuid.ID(value).Version()
	return version >= 1 && version <= 8
}

func describeUUID(r *format.Reading, now time.Time) {
	id := uuid.ID(r.Value)
	r.Layout = id.Layout()
	version, hasVersion := id.Version()
	if hasVersion {
		r.AddFact("version", version)
	}
	r.AddFact("variant", string(id.Variant()))
	switch {
	case id == uuid.Nil():
		r.AddFact("special", "nil")
	case id == uuid.Max():
		r.AddFact("special", "max")
	case !hasVersion:
		r.Notes.Add(note.OtherVariant, string(id.Variant()))
	case !IsWellFormed(r.Value):
		r.Notes.Add(note.UnassignedVersion, version)
	case version == 2:
		r.Notes.Add(note.DCESecurity)
	case version == 7 && r.IsFarOff(*r.Time, now) && format.InWindow(id.DraftV7Time(), now):
		r.Notes.Add(note.DraftSeconds, dates.ISO(id.DraftV7Time()))
	}
	if node, ok := id.Node(); ok {
		sequence, _ := id.ClockSequence()
		r.AddFact("clockSequence", sequence)
		octets := make([]string, len(node))
		for i := range node {
			octets[i] = hex.EncodeToString(node[i : i+1])
		}
		r.AddFact("node", strings.Join(octets, ":"))
		r.ISO = dates.ISO100ns(*r.Time)
	}
}

// A new v1 or v6 draws its clock sequence and its node, less the bit which says that the node is no real address.
func designUUID(d *format.Design) {
	if fields := d.Example.Layout; d.Example.Fact("clockSequence") != nil {
		d.RandomBits = format.BitsOf(fields, field.Counter) + format.BitsOf(fields, field.Node) - 1
	}
}

func uuidDistance(text string) int {
	body := strings.Trim(strings.TrimPrefix(digits.Lower(text), "urn:uuid:"), "{}")
	distance := format.Distance(strings.ReplaceAll(body, "-", ""), digits.HexValues.Has, bareUUID, bareUUID)
	if hyphens := strings.Count(body, "-"); hyphens > 0 {
		distance += max(hyphens-4, 4-hyphens)
	}
	return distance
}
