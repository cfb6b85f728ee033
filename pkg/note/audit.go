package note

// What an audit saw.
var (
	UnreadableSeen       = define("audit_unreadable", "Cells that are not IDs of this kind: {count}")
	RoundedScientific    = define("audit_rounded_scientific", "Numbers in scientific notation, whose last digits are gone: {count}")
	RoundedBySpreadsheet = define("audit_rounded_spreadsheet", "IDs with only zeros after their 15th digit, far more than chance gives: {count}")
	RoundedInPrinting    = define("audit_rounded_printing", "IDs that end in zeros as JavaScript prints a large number, far more than chance gives: {count}")
	RoundedToDouble      = define("audit_rounded_double", "IDs whose last bits are zero as in a double, far more than chance gives: {count}")
	ClampedSeen          = define("audit_clamped", "Rows with the greatest value of an integer type: {count}. That value is {value}")
	ByteOrderSeen        = define("audit_byte_order", "UUIDs that make sense only in another byte order: {count}. It is that of {systems}; read them with [from: {form}]")
	ULIDsSeen            = define("audit_ulids", "UUIDs that make sense only as ULIDs: {count}. Read them with [as: ulid]")
	WrongUnitSeen        = define("audit_wrong_unit", "IDs that count seconds where the format has milliseconds: {count}. The first reads as {time}, and means {meant}")
	ReplayedSeen         = define("audit_replayed", "IDs with the same random bits as an ID of another time: {count}")
	BiasedBits           = define("audit_biased_bits", "Random bits that are uneven beyond chance: {count} of the {tested} tested, with {stuck} never changing. The first is bit {bit}, counted from 0 at the top")
	BiasedByModulo       = define("audit_biased_modulo", "The characters {characters} are {percent}% more common than the others, as from a byte modulo {size}")
	BiasedCharacters     = define("audit_biased_characters", `The characters are uneven beyond chance: "{most}" occurs {mostCount} times, and "{least}" only {leastCount}`)
	BiasedPlaces         = define("audit_biased_places", "Places among the random ones that hold at most half of the alphabet, as from a stuck bit in each byte: {count}")
	RepeatedSeen         = define("audit_repeated", "Rows that repeat an earlier ID: {count}")
	RepeatedInRuns       = define("audit_repeated_runs", "Rows that repeat an earlier ID: {count}. Whole runs of rows repeat, as when a part is exported twice")
	CaseCollisionSeen    = define("audit_case_collision", "IDs that differ from another only in case: {count}")
	GuessableSeen        = define("audit_guessable", "IDs that are a small step from another: {count}. The most guesses that it takes to get from one to the next: {guesses}")
	MACAddressSeen       = define("audit_mac_address", "Different network addresses in the IDs: {count}")
	FutureSeen           = define("audit_future", "IDs with a time in the future: {count}. The latest is {time}")
	TimeOutlierSeen      = define("audit_time_outlier", "IDs with a time in the future or far from the rest: {count}. The rest are from {first} to {last}")
	ClockBackSeen        = define("audit_clock_back", "Steps back in time: {count}. The largest is {ms} ms")
	MixedKinds           = define("audit_mixed_kinds", "The list has {count} kinds of ID: {kinds}")
	MixedSpellings       = define("audit_mixed_spellings", "The IDs are written in {count} ways, which differ in case, hyphens or prefix")
	SkewedSeen           = define("audit_skewed", "{count} IDs, or {percent}% of them, leave {remainder} when divided by {modulus}")
)

// The usual cause of each finding, and what to do.
var (
	UnreadableAdvice    = define("advice_unreadable", "A column that is too narrow cuts IDs short, and a bad export mixes in other text. Check the column's width, and take these rows from their source again")
	RoundedAdvice       = define("advice_rounded", "A spreadsheet, JSON in JavaScript or a float column has held these IDs as numbers. The lost digits cannot be worked out: export them again as text")
	ClampedAdvice       = define("advice_clamped", "A column or a cast was too narrow, and larger IDs were all stored as its limit. Widen it, and restore these rows from their source")
	ByteOrderAdvice     = define("advice_byte_order", "One system stored the bytes, and another printed them as a plain UUID. Convert them before you compare them with other systems' IDs or read their time")
	WrongUnitAdvice     = define("advice_wrong_unit", "The maker was given a Unix time in seconds. Give it milliseconds; until then these IDs sort before all others")
	ReplayedAdvice      = define("advice_replayed", "The random numbers have a fixed seed, or a snapshot or a fork has copied their state. Use the system's secure source, and treat these IDs as guessable")
	BiasedAdvice        = define("advice_biased", "The source is weak, or its bytes are cut down by a remainder. Use the system's secure source through a well-known library, and replace any that serve as secrets")
	RepeatedAdvice      = define("advice_repeated", "Joins and exports repeat rows, so this is no proof of a collision. If the rows differ, two makers share a node number or a seed")
	CaseCollisionAdvice = define("advice_case_collision", "A case-blind collation or file system takes such IDs for one. Store them under a binary collation")
	GuessableAdvice     = define("advice_guessable", "Monotonic makers count up within a tick. That is fine for keys, but do not use these IDs as secrets or in private links")
	MACAddressAdvice    = define("advice_mac_address", "A v1 or v6 UUID names the network card that made it, unless its maker draws a random node. Use v7 or v4 for IDs that others see")
	TimeOutlierAdvice   = define("advice_time_outlier", "A wrong clock, test data or IDs of another kind usually cause this. Look at where these rows came from")
	ClockBackAdvice     = define("advice_clock_back", "A clock was set back, or several machines' clocks differ. Do not rely on these IDs for order, and check that each maker waits out such a step")
	MixedAdvice         = define("advice_mixed", "Several programs, or a change of library, have written this column. Bring the IDs to one form before you compare or sort them as text")
	SkewedAdvice        = define("advice_skewed", "The last bits hold a counter that is mostly small, or a node's number. To spread rows among shards, hash the ID first")
)

// DialectGuessed is said of every list of bare numbers that is given a time.
var DialectGuessed = define("audit_dialect_guessed", "These numbers are read as {dialect}'s, which fits them best. If they are another service's, their times are wrong: name it with [dialect]")

// What a list could not show.
var (
	RoundingUntold     = define("untested_rounding", "Rounding shows only in IDs whose last bits are in use, and it takes {needed} of those")
	TooFewOdd          = define("untested_byte_order", "Some UUIDs have odd bits, but it takes {needed} of those to tell another byte order")
	TooFewRandomBits   = define("untested_few_random_bits", "These IDs have too few random bits of their own for this test")
	TooFewToShowBias   = define("untested_bias", "It takes {needed} IDs that were drawn apart from each other to show even a stuck bit")
	TooFewToShowModulo = define("untested_modulo", "It takes about {needed} such tokens to show the slight bias of a byte modulo their alphabet")
	NotRandomText      = define("untested_not_random", "Too little of this text looks random to test it")
	NotOrdered         = define("untested_order", "Steps back in time show only if the list is said to be [ordered]")
	TooFewToShowSkew   = define("untested_skew", "It takes {needed} IDs to show how they would fall among shards")
)
