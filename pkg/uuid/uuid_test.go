package uuid_test

import (
	"fmt"
	"math/big"
	"reflect"
	"regexp"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"idloupe/internal/idtest"
	"idloupe/pkg/iderr"
	"idloupe/pkg/uuid"
)

func TestTimes(t *testing.T) {
	for text, want := range map[string]string{
		"017F22E2-79B0-7CC3-98C4-DC0C0C07398F": "2022-02-22T19:22:22Z",
		"C232AB00-9414-11EC-B3C8-9F6BDECED846": "2022-02-22T19:22:22Z",
		"1EC9414C-232A-6B00-B3C8-9F6BDECED846": "2022-02-22T19:22:22Z",
		"1f0e4913-6530-6eec-a6da-d0c1b525246e": "2025-12-29T08:34:38.128",
		"bf2eb110-d788-1003-aa59-ce1e9e293641": "1586-03-19T15:05:25.3164304Z",
	} {
		got, ok := uuid.MustParse(text).Time()
		if !ok || !strings.HasPrefix(got.Format(time.RFC3339Nano), want) {
			t.Errorf("%s: got %v, want %s", text, got, want)
		}
	}
	for _, text := range []string{"919108f7-52d1-4320-9bac-f847db4148a8", "017f22e2-79b0-7cc3-c8c4-dc0c0c07398f"} {
		_, ok := uuid.MustParse(text).Time()
		idtest.Equal(t, ok, false)
	}
}

func TestVariants(t *testing.T) {
	for top, want := range map[byte]uuid.Variant{0x7f: uuid.NCS, 0x80: uuid.RFC9562, 0xbf: uuid.RFC9562, 0xc0: uuid.Microsoft, 0xe0: uuid.Future} {
		id := uuid.ID{8: top}
		_, hasVersion := id.Version()
		idtest.Equal(t, id.Variant(), want)
		idtest.Equal(t, hasVersion, want == uuid.RFC9562)
	}
}

func TestNames(t *testing.T) {
	idtest.Equal(t, uuid.V5(uuid.X500, []byte("人")).String(), "3af28677-8030-59ef-81a6-051ddf226fad")
	idtest.Equal(t, uuid.V5(uuid.URL, []byte("https://example.com/")).String(), "dd2c1780-811a-5296-81c5-178a0ef488bc")
	idtest.Equal(t, uuid.V3(uuid.NoNamespace, []byte("test")).String(), "098f6bcd-4621-3373-8ade-4e832627b4f6")
}

func TestParseNamespace(t *testing.T) {
	name := []byte("www.example.com")
	for _, text := range []string{
		"dns", "DNS", "6ba7b810-9dad-11d1-80b4-00c04fd430c8", "{6BA7B810-9DAD-11D1-80B4-00C04FD430C8}",
		"6ba7b8109dad11d180b400c04fd430c8", "urn:uuid:6ba7b810-9dad-11d1-80b4-00c04fd430c8",
	} {
		space := idtest.Must(uuid.ParseNamespace(text))
		idtest.Equal(t, uuid.V3(space, name).String(), "5df41881-3aed-3515-88a7-2f4a814cf09e")
		idtest.Equal(t, uuid.V5(space, name).String(), "2ed6657d-e927-568b-95e1-2665a8aea6a2")
		idtest.Equal(t, uuid.V8(space, name).String(), "5c146b14-3c52-8afd-938a-375d0df1fbf6")
	}
	for text, want := range map[string]uuid.Namespace{"url": uuid.URL, "oid": uuid.OID, "x500": uuid.X500, "none": uuid.NoNamespace} {
		idtest.Equal(t, idtest.Must(uuid.ParseNamespace(text)), want)
	}
	for _, text := range []string{"", "web", "6ba7b810-9dad-11d1-80b4-00c04fd430c"} {
		idtest.Fails(t, idtest.ErrorOf(uuid.ParseNamespace(text)), iderr.BadNamespace)
	}
}

func TestTextIsNoNamespace(t *testing.T) {
	idtest.Equal(t, reflect.TypeFor[string]().ConvertibleTo(reflect.TypeFor[uuid.Namespace]()), false)
}

func TestV6sRiseWhileTheClockStepsBack(t *testing.T) {
	generator := uuid.NewGenerator(idtest.Clock(2000, 1000, 2000, 2000, 1999, 3000), nil)
	var last uuid.ID
	for _, wantMs := range []int64{2000, 2000, 2000, 2000, 2000, 3000} {
		id := idtest.Must(generator.V6())
		made, _ := id.Time()
		idtest.Equal(t, made.UnixMilli(), wantMs)
		idtest.Equal(t, id.Compare(last), 1)
		last = id
	}
}

func TestByteOrders(t *testing.T) {
	id := uuid.MustParse("00112233-4455-6677-8899-aabbccddeeff")
	for order, want := range map[uuid.ByteOrder]string{
		uuid.GUIDOrder:         "33221100554477668899aabbccddeeff",
		uuid.MySQLSwappedOrder: "66774455001122338899aabbccddeeff",
		uuid.MongoJavaOrder:    "7766554433221100ffeeddccbbaa9988",
	} {
		idtest.Equal(t, fmt.Sprintf("%x", order.Store(id)), want)
		idtest.Equal(t, order.Load(order.Store(id)), id)
	}
}

func TestParseNamesTheFault(t *testing.T) {
	const good = "017f22e2-79b0-7cc3-98c4-dc0c0c07398f"
	parse := func(text string) error { return idtest.ErrorOf(uuid.Parse(text)) }
	for _, text := range []string{"a01234567-abcd-cdef-abcd-012345678901a", "{" + good, good[:32], "urn:uuid:{" + good + "}", ""} {
		idtest.Fails(t, parse(text), iderr.UUIDLength)
	}
	for at := range good {
		reason := iderr.BadCharacter
		if good[at] == '-' {
			reason = iderr.ExpectedCharacter
		}
		idtest.Fails(t, parse("{"+good[:at]+"é"+good[at+1:]+"}"), reason, at+1)
	}
}

// slowText is the obvious way to write a UUID.
func slowText(id uuid.ID) string {
	return fmt.Sprintf("%x-%x-%x-%x-%x", id[:4], id[4:6], id[6:8], id[8:10], id[10:])
}

func TestEveryStyleReadsBack(t *testing.T) {
	idtest.Check(t, func(t *rapid.T) {
		id := uuid.ID(idtest.Bytes(t, 16))
		idtest.Equal(t, id.String(), slowText(id))
		idtest.Equal(t, uuid.MustParse(string(id.AppendStyled(nil, rapid.Make[uuid.Style]().Draw(t, "style")))), id)
	})
}

func TestLayoutCoversEveryBitOnce(t *testing.T) {
	for octets := range 256 {
		id := uuid.ID{0: 0xa5, 6: byte(octets) & 0xf0, 8: byte(octets) << 4, 15: 0x5a}
		joined, bits := new(big.Int), 0
		for _, f := range id.Layout().Split(id[:]) {
			joined.Or(joined.Lsh(joined, uint(f.Bits)), new(big.Int).SetBytes(f.Value))
			bits += f.Bits
		}
		idtest.Equal(t, bits, 128)
		idtest.Equal(t, uuid.ID(joined.Bytes()), id)
	}
}

func TestV1AndV6HoldTheSameTimeAndV6SortsByIt(t *testing.T) {
	idtest.Check(t, func(t *rapid.T) {
		ticks := rapid.Int64Range(0, 1<<60-2).Draw(t, "ticks")
		when := time.Unix(-12219292800+ticks/1e7, ticks%1e7*100).UTC()
		v1 := idtest.Must(uuid.NewV1At(when.Add(99), idtest.Constant(0xfe)))
		v6 := idtest.Must(v1.Reorder(6))
		got, _ := v6.Time()
		node, _ := v6.Node()
		idtest.Equal(t, got, when)
		idtest.Equal(t, node[0], 0xff) // The multicast bit is set.
		idtest.Equal(t, idtest.Must(v6.Reorder(1)), v1)
		idtest.Equal(t, v6.Compare(idtest.Must(uuid.NewV6At(when.Add(100), idtest.Constant(0)))), -1)
	})
}

func TestNextSkipsTheVersionAndVariant(t *testing.T) {
	next := func(text string) (uuid.ID, error) { return uuid.MustParse(text).Next() }
	idtest.Equal(t, idtest.Must(next("00000000-0000-4fff-bfff-ffffffffffff")).String(), "00000000-0001-4000-8000-000000000000")
	idtest.Equal(t, idtest.Must(next("00000000-0000-7000-bfff-ffffffffffff")).String(), "00000000-0000-7001-8000-000000000000")
	idtest.Fails(t, idtest.ErrorOf(next("00000000-0000-7fff-bfff-ffffffffffff")), iderr.SequenceExhausted)
	idtest.Fails(t, idtest.ErrorOf(next("00000000-0000-6000-bfff-ffffffffffff")), iderr.SequenceExhausted)
}

func TestV7WhenItsCounterRunsOut(t *testing.T) {
	last, ids := uuid.MustParse("00000000-0005-7fff-bfff-fffe00000000"), make([]uuid.ID, 2)
	idtest.Equal(t, uuid.FillV7After(ids, &last, time.UnixMilli(4), false, idtest.Constant(0xff)), nil)
	idtest.Equal(t, ids[0].String(), "00000000-0005-7fff-bfff-ffffffffffff")
	idtest.Equal(t, ids[1].String(), "00000000-0006-77ff-bfff-ffffffffffff")
	idtest.Fails(t, uuid.FillV7After(ids, &last, time.UnixMilli(5), true, idtest.Constant(0)), iderr.SequenceExhausted)
}

func FuzzParse(f *testing.F) {
	f.Add("urn:uuid:017f22e2-79b0-7cc3-98c4-dc0c0c07398f")
	f.Add("{017F22E279B07CC398C4DC0C0C07398F}")
	f.Add("017f22e2-79b0-7cc3-98c4-dc0c0c07398g")
	const digits = `([0-9a-f]{32}|[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12})`
	shape := regexp.MustCompile(`(?i)^(` + digits + `|\{` + digits + `\}|urn:uuid:` + digits + `)$`)
	f.Fuzz(func(t *testing.T, text string) {
		_, err := uuid.Parse(text)
		idtest.Explained(t, err, text)
		idtest.Equal(t, err == nil, shape.MatchString(text))
		idtest.Equal(t, uuid.Valid(text), err == nil)
	})
}

func TestAURNKeepsItsHyphens(t *testing.T) {
	const urn = "urn:uuid:6ba7b810-9dad-11d1-80b4-00c04fd430c8"
	idtest.Equal(t, string(idtest.Must(uuid.Parse(urn)).AppendStyled(nil, uuid.Style{URN: true, NoHyphens: true})), urn)
}
