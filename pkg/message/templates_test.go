package message_test

import (
	"regexp"
	"testing"

	"idloupe/pkg/iderr"
	"idloupe/pkg/message"
	"idloupe/pkg/note"
)

func TestEveryTemplateAgreesWithItsFigures(t *testing.T) {
	var templates []string
	for _, reason := range iderr.Reasons() {
		templates = append(templates, reason.Template)
	}
	for _, kind := range note.Kinds() {
		templates = append(templates, kind.Template)
	}
	// These placeholders hold no count, or one that is never 1.
	neverOne := regexp.MustCompile(`^\{(limit|needed|format|name|subject|character|dialect|line|mostCount|value|database|written|code)\}|^\{count\} (kinds|ways|IDs)`)
	placeholder := regexp.MustCompile(`\{\w+\}`)
	wrong := regexp.MustCompile(`\b1 [a-zA-Z]{2,}s\b|\b[Aa] ObjectId`)
	for _, template := range templates {
		var ones, names []any
		for _, at := range placeholder.FindAllStringIndex(template, -1) {
			ones, names = append(ones, 1), append(names, "ObjectId")
			if neverOne.MatchString(template[at[0]:]) {
				ones[len(ones)-1] = 2
			}
		}
		for _, args := range [][]any{ones, names} {
			text := message.Message{Template: template, Args: args}.Text()
			if wrong.MatchString(text) {
				t.Error(text)
			}
		}
	}
}
