package iderr

// IDs that cannot be made or stored.
var (
	TimeOutOfRange    = define(Overflow, "time_out_of_range", "A {format} holds times from {first} to {last}")
	SequenceExhausted = define(Overflow, "sequence_exhausted", "No greater {format} is left at this time")
	TooManyAtOneTime  = define(Overflow, "too_many_at_one_time", "This time has room for only {limit} more; lower {name}, or take another time for the rest")
	TooManySeries     = define(Overflow, "too_many_series", "One process keeps IDs apart for at most {limit} pairs of a layout and a machine")
	BadPrefix         = define(InvalidOption, "bad_prefix", `"{prefix}" is not a TypeID prefix: use up to 63 of a-z and _, with no _ at either end`)
	BadSeed           = define(InvalidOption, "bad_seed", "A seed is a whole number from 0 to 2^64-1")
	BadNamespace      = define(InvalidOption, "bad_namespace", `The namespace "{value}" is not dns, url, oid, x500, none or a UUID`)
	RandomLength      = define(InvalidOption, "random_length", "[random] has {length} bytes; a {format} takes {expected}")
	OptionLength      = define(InvalidOption, "option_length", "{name} has {length} bytes; it must have {expected}")
	RepeatedBatch     = define(InvalidOption, "repeated_batch", "With {name}, every ID of a batch would be the same")
	ReadOnly          = define(InvalidOption, "read_only", "A {format} can be read here, but not made")
	UnsupportedValue  = define(InvalidOption, "unsupported_value", "A {format} cannot be read from or written to this type")
	NullValue         = define(InvalidOption, "null_value", "NULL is no {format}: scan a column that may be NULL into a nullable.ID or a pointer")
	NotOneInteger     = define(InvalidOption, "not_one_integer", "This {format} does not stand for one integer")
	TooManyIDs        = define(TooLarge, "too_many_ids", "One call makes at most {limit} IDs")
	EntropyFailed     = define(NoRandomness, "entropy_failed", "No secure randomness is available, so no ID was made")
)
