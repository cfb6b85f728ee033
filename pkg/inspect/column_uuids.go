package inspect

import (
	"strings"
	"time"

	"idloupe/pkg/codec"
	"idloupe/pkg/format"
	"idloupe/pkg/formats"
	"idloupe/pkg/iderr"
	"idloupe/pkg/internal/census"
	"idloupe/pkg/ulid"
	"idloupe/pkg/uuid"
)

// Any 128 bits pass for a UUID, so only a whole column shows that they are in another byte order, are
// ULIDs, or are no UUIDs at all.

// isStoredUUID reports whether a candidate is 16 bytes as they were stored: a UUID, hex or Base64.
func isStoredUUID(c candidate) bool {
	return c.Format == formats.UUID && (c.from == "" || strings.HasPrefix(c.from, "base64"))
}

func makesSense(id uuid.ID, now time.Time) bool {
	return formats.JudgeUUIDBits(format.ID{Format: formats.UUID, Value: id[:]}, now).IsConfident()
}

// judgeUUIDs reports whether the UUIDs make sense as they are written, or asks what explains them better.
func (c *Column) judgeUUIDs(ids []format.ID) (areSound bool, err error) {
	now := c.reader.now
	var odd []uuid.ID
	for _, id := range ids {
		if !makesSense(uuid.ID(id.Value), now) {
			odd = append(odd, uuid.ID(id.Value))
		}
	}
	// One in sixteen makes sense in another order by chance, so it takes two, and most of the odd ones.
	explains := func(test func(uuid.ID) bool) bool {
		count := 0
		for _, id := range odd {
			if test(id) {
				count++
			}
		}
		return count >= 2 && census.IsMost(count, len(odd)) && !census.IsMost(len(ids)-count, len(ids))
	}
	if explains(func(id uuid.ID) bool { return format.InWindow(ulid.ID(id).Time(), now) && !isReordered(id, now) }) {
		if c.purpose == forValue { // As ULIDs they have the same bits.
			return false, nil
		}
		return false, iderr.ColumnOfULIDs.New()
	}
	for _, order := range codec.ByteOrders {
		if explains(func(id uuid.ID) bool { return makesSense(order.UUID.Order.Load(id), now) }) {
			return false, iderr.ColumnByteOrder.New(order.UUID.Systems, order.Name)
		}
	}
	const fewestToTell = 4
	if len(odd) >= fewestToTell && 2*len(odd) > len(ids) && c.purpose == forMeaning && !allTimed(odd) {
		return false, iderr.ColumnOfHashes.New()
	}
	return len(ids) >= fewestToTell && census.IsMost(len(ids)-len(odd), len(ids)), nil
}

// isReordered reports whether a UUID has a plausible time in another byte order, which is more to go
// by than a plausible time as a ULID.
func isReordered(id uuid.ID, now time.Time) bool {
	for _, order := range codec.ByteOrders {
		loaded := order.UUID.Order.Load(id)
		if _, timed := loaded.Time(); timed && makesSense(loaded, now) {
			return true
		}
	}
	return false
}

// allTimed is true of real UUIDs that are odd only in their dates.
func allTimed(ids []uuid.ID) bool {
	for _, id := range ids {
		if _, timed := id.Time(); !timed {
			return false
		}
	}
	return true
}

// checkByteOrder refuses a UUID that, unlike the rest of its column, makes sense only in another order.
func (c *Column) checkByteOrder(id format.ID) error {
	bits, now := uuid.ID(id.Value), c.reader.now
	if makesSense(bits, now) || allTimed([]uuid.ID{bits}) && !isReordered(bits, now) {
		return nil
	}
	for _, order := range codec.ByteOrders {
		if makesSense(order.UUID.Order.Load(bits), now) {
			return iderr.OtherKind.New(order.Name, formats.UUID.Name)
		}
	}
	return nil
}
