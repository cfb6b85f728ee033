// Package scan finds the IDs in a text of any length, such as a log, in one pass.
package scan

import (
	"bytes"
	"slices"
	"time"
	"unsafe"

	"idloupe/pkg/format"
	"idloupe/pkg/formats"
	"idloupe/pkg/iderr"
	"idloupe/pkg/internal/parallel"
	"idloupe/pkg/options"
)

// Match is one ID in the text.
type Match struct {
	Format *format.Spec
	// Text is as it was written, but for hyphens that were escaped and a token that is masked. It points into the scanner's buffer. Clone it to keep it past the callback.
	Text string
	Position
	UnixMilli int64
	HasTime   bool
	// With the option id, Followed is the one that was found, as it was given, and Form is how Text writes
	// it. Format and the time are then those of Followed, and Text keeps its escapes.
	Followed, Form string
}

// Scanner searches a stream that arrives in pieces, cut anywhere. It keeps only a few hundred bytes
// between pieces.
type Scanner struct {
	// byWord lists, for each length of word, the formats that it may be part of.
	byWord   [][]*format.Spec
	shortest int
	// context is how much text is held back, and kept, on each side of the place being searched.
	context int
	// unreported holds formats that are looked for only so that their pieces are not taken for other IDs.
	unreported         []*format.Spec
	asULID, findsUUIDs bool
	reveals            bool
	now                time.Time
	// follower takes the place of all the above with the option id.
	follower *follower

	window []byte
	// Words that start before window[next] have been searched, and the last match ended at matchedTo.
	next, matchedTo int
	counter         counter
	value           []byte
	crew            parallel.Crew[worker]
}

// No ID of the default formats, with the escape code before it, is longer than this.
const leastContext = 128

// New returns a scanner. now decides which times are plausible.
func New(o *options.Scanning, now time.Time) (*Scanner, error) {
	if o = options.OrDefaults(o); o.ID != nil {
		return follow(o, now)
	}
	if err := options.Only(o, options.Snowflake|options.As|options.Layout|options.Formats|options.Reveal, "scan"); err != nil {
		return nil, err
	}
	specs, err := chooseSpecs(o.Formats, &o.Options)
	if err != nil {
		return nil, err
	}
	s := &Scanner{shortest: leastContext, context: leastContext, asULID: o.As != "", reveals: o.Reveal, now: now, counter: counter{Position: Position{Line: 1}}}
	s.findsUUIDs = slices.Contains(specs, formats.UUID)
	for _, spec := range specs {
		s.register(spec)
	}
	for _, spec := range formats.Known() {
		if spec.Scan.ByDefault && spec.Digits.Groups != nil && !slices.Contains(specs, spec) {
			s.register(spec)
			s.unreported = append(s.unreported, spec)
		}
	}
	return s, nil
}

// chooseSpecs returns the formats to look for, each in the variant that the options ask for.
func chooseSpecs(names []string, o *options.Options) (specs []*format.Spec, err error) {
	for _, name := range names {
		if _, err := formats.Named(name, o); err != nil {
			return nil, err
		}
	}
	for _, spec := range formats.Known() {
		variant, err := spec.Variant(o)
		hasDialect := variant != spec
		switch named := slices.Contains(names, spec.Name); {
		case err != nil:
			return nil, err
		case named && spec.Dialects != nil && !hasDialect:
			return nil, iderr.OptionMissing.New(spec.Title, "dialect")
		case spec.Scan.MaxWord == 0:
		case named, names == nil && (spec.Scan.ByDefault || hasDialect):
			specs = append(specs, variant)
		}
	}
	if o.Layout != "" {
		custom, err := formats.Named(formats.Custom.Name, o)
		switch {
		case err != nil:
			return nil, err
		case names != nil && !slices.Contains(names, custom.Name):
		case custom.Scan.MaxWord == 0:
			return nil, iderr.NoShape.New(custom.Title)
		default:
			specs = append(specs, custom)
		}
	}
	// A format with no shape is passed over beside others, so that a caller can name the whole catalogue.
	if len(specs) == 0 && len(names) > 0 {
		return nil, iderr.NoShape.New(formats.Find(names[0]).Title)
	}
	return specs, nil
}

// register puts a format that widens its word first, so that a TypeID is not taken for a ULID. The
// user's own layout goes first too. An Elasticsearch ID does not, since a push ID can be one by chance.
func (s *Scanner) register(spec *format.Spec) {
	shape := spec.Scan
	s.shortest, s.context = min(s.shortest, shape.Shortest), max(s.context, 3*shape.MaxWord)
	for len(s.byWord) <= shape.MaxWord {
		s.byWord = append(s.byWord, nil)
	}
	for length := shape.MinWord; length <= shape.MaxWord; length++ {
		if shape.Widen != nil && spec != formats.Elasticsearch || spec.Line != "" {
			s.byWord[length] = slices.Insert(s.byWord[length], 0, spec)
		} else {
			s.byWord[length] = append(s.byWord[length], spec)
		}
	}
}

// Push reports, in order, the IDs that this piece completes.
func (s *Scanner) Push(piece []byte, found func(Match)) {
	s.window = append(s.window, piece...)
	s.searchAndDrop(len(s.window)-s.context, found)
}

// FinishLines reports the IDs that Push held back on lines that are complete, since no ID runs over a
// line's end. It is for a stream that may pause, such as a log that is being written.
func (s *Scanner) FinishLines(found func(Match)) {
	s.searchAndDrop(s.next+bytes.LastIndexAny(s.window[s.next:], "\r\n")+1, found)
}

// searchAndDrop searches up to limit, and drops the text that no later search will look back at.
func (s *Scanner) searchAndDrop(limit int, found func(Match)) {
	if limit <= s.next {
		return
	}
	s.search(limit, found)
	if drop := limit - s.context; drop > 0 {
		s.counter.advance(s.window, drop)
		s.window = s.window[:copy(s.window, s.window[drop:])]
		s.next, s.matchedTo, s.counter.at = s.next-drop, s.matchedTo-drop, s.counter.at-drop
	}
}

// End reports the IDs that were held back in case more text followed.
func (s *Scanner) End(found func(Match)) { s.search(len(s.window), found) }

// text views the window as a string, which no one keeps past the next Push.
func (s *Scanner) text() string { return unsafe.String(unsafe.SliceData(s.window), len(s.window)) }
