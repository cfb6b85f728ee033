package main

import (
	"regexp"
	"strings"
	"time"
	_ "time/tzdata" // A small server image has no zone database.

	"idloupe/pkg/dates"
)

// loadZone takes IANA names in any case, as JavaScript does, and Go's "Local" for this machine's zone.
func loadZone(name string) *dates.Zone {
	for _, spelling := range []string{name, asIANASpellsIt(name)} {
		if location, err := time.LoadLocation(spelling); err == nil {
			zone := dates.In(location)
			zone.Name = name
			return zone
		}
	}
	return nil
}

// The words in zones' names that are not a capital and then small letters. Go cannot list its zones.
var oddZoneWords = strings.Fields(`ACT CDT CET CHAT CST EDT EET EST GB GMT HST IN LHI MDT MET MST NSW NZ PDT PRC PST ROC ROK
	SU UCT US UTC WET BajaNorte BajaSur ComodRivadavia DeNoronha DumontDUrville EasterIsland McMurdo au es of`)

func asIANASpellsIt(name string) string {
	return regexp.MustCompile(`[A-Za-z]+`).ReplaceAllStringFunc(name, func(word string) string {
		for _, odd := range oddZoneWords {
			if strings.EqualFold(word, odd) {
				return odd
			}
		}
		return strings.ToUpper(word[:1]) + strings.ToLower(word[1:])
	})
}
