package options

// The table of options. Each row gives a name, the field whose type says what it takes, its usage, and
// any fixed choices. The module's arguments, the command's flags and the catalogue all come from it.

// The fields of Options.
var (
	From      = reading.define("from", func(o *Options) any { return &o.From }, "The form that the IDs are in (default: worked out)")
	As        = reading.define("as", func(o *Options) any { return &o.As }, "What the UUIDs or TypeIDs hold", "ulid")
	Version   = reading.define("version", func(o *Options) any { return &o.Version }, "The UUID version (default 4, or 7 where IDs must sort)")
	Prefix    = reading.define("prefix", func(o *Options) any { return &o.Prefix }, "The prefix of a TypeID, a token or a public ID")
	Dialect   = reading.define("dialect", func(o *Options) any { return &o.Dialect }, "The service whose Snowflakes these are, such as discord")
	Epoch     = reading.define("epoch", func(o *Options) any { return &o.Epoch }, "A Snowflake's epoch, in Unix milliseconds")
	Layout    = reading.define("layout", func(o *Options) any { return &o.Layout }, "A line that describes your own format, whose name is custom")
	Alphabet  = reading.define("alphabet", func(o *Options) any { return &o.Alphabet }, "The digits of an encoding, a NanoID, Sqids or Hashids")
	Size      = reading.define("size", func(o *Options) any { return &o.Size }, "A NanoID's length (default 21)")
	Salt      = reading.define("salt", func(o *Options) any { return &o.Salt }, "The salt of Hashids")
	DateOrder = reading.define("dateOrder", func(o *Options) any { return (*string)(&o.DateOrder) }, "The order of 04/05/2024", "day-first", "month-first")
	TimeZone  = reading.define("timeZone", func(o *Options) any { return &o.HostZone }, "The zone of dates, such as Asia/Kolkata or +05:30 (default UTC)")
)

// The fields of Style.
var (
	Case    = style.define("case", func(o *Style) any { return &o.Case }, "The case of the letters", "lower", "upper")
	Hyphens = style.define("hyphens", func(o *Style) any { return &o.Hyphens }, "Write a UUID with its hyphens (the default)")
	Wrap    = style.define("wrap", func(o *Style) any { return &o.Wrap }, "What to write around a UUID; a URN keeps its hyphens", "braces", "urn")
)

// The fields of Making.
var (
	Time          = making.define("time", func(o *Making) any { return &o.Time }, "The time to put in the IDs (default now)")
	Monotonic     = making.define("monotonic", func(o *Making) any { return &o.Monotonic }, "Make each ID greater than the one before")
	Seed          = making.define("seed", func(o *Making) any { return &o.Seed }, "A number that gives a repeatable, guessable list")
	Random        = making.define("random", func(o *Making) any { return &o.Random }, "The exact random bytes to use")
	Namespace     = making.define("namespace", func(o *Making) any { return &o.Namespace }, "For a v3, v5 or v8 UUID: dns, url, oid, x500, none or a UUID")
	Name          = making.define("name", func(o *Making) any { return &o.Name }, "For a v3, v5 or v8 UUID: the name to hash")
	Machine       = making.define("machine", func(o *Making) any { return &o.Machine }, "The bits that stand for the machine (default random)")
	Node          = making.define("node", func(o *Making) any { return &o.Node }, "The six bytes of a v1 or v6 UUID's node")
	ClockSequence = making.define("clockSequence", func(o *Making) any { return &o.ClockSequence }, "The clock sequence of a v1 or v6 UUID")
)

// The fields of Encoding.
var (
	LeadingZeros = encoding.define("leadingZeros", func(o *Encoding) any { return &o.LeadingZeros }, "What becomes of leading zero bytes (default keep)", "keep", "drop")
	Width        = encoding.define("width", func(o *Encoding) any { return &o.Width }, "Pad the plain number to this many digits")
	Length       = encoding.define("length", func(o *Encoding) any { return &o.Length }, "Give the plain number as exactly this many bytes")
	Secret       = encoding.define("secret", func(o *Encoding) any { return &o.Secret }, "Encipher an integer's digits with this secret, so that IDs cannot be counted")
	Check        = encoding.define("check", func(o *Encoding) any { return &o.Check }, "The check after an integer's digits, which catches typing slips", "crc32", "mod37")
)

// The fields of Scanning.
var (
	Formats = scanning.define("formats", func(o *Scanning) any { return &o.Formats }, "The formats to look for, such as uuid,ulid (default: those with a rare shape)")
	ID      = scanning.define("id", func(o *Scanning) any { return &o.ID }, "Find only this ID, however it is written; may be given more than once")
	Reveal  = scanning.define("reveal", func(o *Scanning) any { return &o.Reveal }, "Show tokens whole, which are otherwise masked")
)

// The fields of Querying.
var (
	Database = querying.define("database", func(o *Querying) any { return &o.Database }, "The database (default postgresql)", "postgresql", "mysql", "sqlite", "sqlserver", "mongodb", "duckdb", "spark")
	Storage  = querying.define("storage", func(o *Querying) any { return &o.Storage }, "How the column keeps its IDs", "native", "text", "binary", "swapped")
	Column   = querying.define("column", func(o *Querying) any { return &o.Column }, "The column's name (default id)")
)

// Sets that several operations take.
var (
	Styling   = Case | Hyphens | Wrap
	Snowflake = Dialect | Epoch
	PublicID  = Prefix | Secret | Width | Check
	Dates     = DateOrder | TimeZone
)

var (
	reading  Table[Options]
	style    Table[Style]
	making   Table[Making]
	encoding Table[Encoding]
	scanning Table[Scanning]
	querying Table[Querying]
)
