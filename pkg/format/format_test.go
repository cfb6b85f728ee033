package format_test

import (
	"math/big"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"idloupe/internal/idtest"
	"idloupe/pkg/format"
	"idloupe/pkg/iderr"
	"idloupe/pkg/internal/digits"
	"idloupe/pkg/options"
)

func complete(s format.Spec) *format.Spec { return format.NewRegistry(&s)[0] }

// math/big is the slow, obvious way to take a field out of a number.
func TestAnyLayoutAgreesWithBigIntegers(t *testing.T) {
	idtest.Check(t, func(t *rapid.T) {
		size := rapid.IntRange(7, 20).Draw(t, "size")
		timeBits := rapid.IntRange(20, 42).Draw(t, "time")
		above := rapid.IntRange(1, 8*size-timeBits-1).Draw(t, "above")
		below := 8*size - timeBits - above
		tick := rapid.SampledFrom([]time.Duration{time.Microsecond, time.Millisecond, 256 * time.Millisecond}).Draw(t, "tick")
		s := complete(format.Spec{
			Digits: format.Digits{Alphabet: digits.Base36, AnyCase: true, Width: 32},
			Fields: format.Layout(format.Other("a", above), format.Time("t", timeBits), format.Random("r", below)),
			Epoch:  rapid.Int64Range(-1e12, 2e12).Draw(t, "epoch"), Tick: tick,
		})
		number := new(big.Int).SetBytes(idtest.Bytes(t, size))
		text := strings.Repeat("0", 32-len(number.Text(36))) + number.Text(36)
		ticks := new(big.Int).Rsh(number, uint(below)).Uint64() & (1<<timeBits - 1)

		id := idtest.Must(s.Parse(strings.ToUpper(text)))
		got, _ := id.Time()
		idtest.Equal(t, string(idtest.Must(id.Encode(nil, options.Style{}))), text)
		idtest.Equal(t, got.UnixMicro(), s.Epoch*1000+int64(ticks)*tick.Microseconds())
		lowest, _, _ := s.Bounds(got.Add(tick-1), 0)
		idtest.Equal(t, new(big.Int).SetBytes(lowest).String(), new(big.Int).Lsh(new(big.Int).SetUint64(ticks), uint(below)).String())
	})
}

func TestDigitsOfWholeBitsAgreeWithBigIntegers(t *testing.T) {
	idtest.Check(t, func(t *rapid.T) {
		perDigit, size := rapid.IntRange(1, 5).Draw(t, "bits"), rapid.IntRange(1, 12).Draw(t, "size")
		width := max(2, 8*size/perDigit+rapid.IntRange(-2, 3).Draw(t, "spare"))
		s := complete(format.Spec{
			Digits: format.Digits{Alphabet: digits.Base36[:1<<perDigit], Prefix: "x_", Groups: []int{1, width - 1}},
			Fields: format.Layout(format.Random("r", 8*size)),
		})
		value := idtest.Bytes(t, size)
		text, err := format.ID{Format: s, Value: value}.Encode([]byte("before "), options.Style{})
		want := new(big.Int).SetBytes(value).Text(1 << perDigit)
		if len(want) > width {
			idtest.Fails(t, err, iderr.ValueTooBig)
			return
		}
		want = strings.Repeat("0", width-len(want)) + want
		idtest.Equal(t, strings.ToLower(string(idtest.Must(text, err))), "before x_"+want[:1]+"-"+want[1:])
	})
}

func TestTimeEndsWhereTheDigitsDo(t *testing.T) {
	// Four decimal digits reach 9999, which is within tick 39 but not at its end.
	s := complete(format.Spec{
		Title: "tally", Digits: format.Digits{Alphabet: digits.Decimal, Width: 4},
		Fields: format.Layout(format.Time("t", 8), format.Random("r", 8)),
	})
	_, highest, err := s.Bounds(time.UnixMilli(38), 0)
	idtest.Equal(t, string(idtest.Must(format.ID{Format: s, Value: idtest.Must(highest, err)}.Encode(nil, options.Style{}))), "9983")
	_, _, err = s.Bounds(time.UnixMilli(39), 0)
	idtest.Fails(t, err, iderr.TimeOutOfRange)
}

func TestVerdictsOnATime(t *testing.T) {
	epoch := time.Date(2015, 1, 1, 0, 0, 0, 0, time.UTC)
	id := format.ID{Format: complete(format.Spec{Epoch: epoch.UnixMilli(), Since: format.Month{Year: 2015, Month: 3}})}
	for at, want := range map[time.Time]format.Verdict{
		epoch.Add(23 * time.Hour):      format.FirstDay,
		epoch.AddDate(0, 1, 27):        format.BeforeFormat,
		epoch.AddDate(0, 2, 0):         format.PlausibleTime,
		idtest.Now.Add(23 * time.Hour): format.PlausibleTime,
		idtest.Now.Add(25 * time.Hour): format.FutureTime,
		idtest.Now.AddDate(1, 0, 2):    format.FarOffTime,
	} {
		idtest.Equal(t, at.String()+" "+id.JudgeTime(at, idtest.Now).Reason.Key, at.String()+" "+want.Reason.Key)
	}
}
