package main

import (
	"encoding/base64"
	"fmt"
	"html/template"
	"slices"
	"strings"
)

type language struct{ Code, Dir, Name string }

// The first is the source of the translations, and lives at the site's root.
var languages = []language{
	{"en", "ltr", "English"},
	{"he", "rtl", "עברית"},
	{"hi", "ltr", "हिन्दी"},
}

var (
	tools = []string{"home", "ulid", "uuid", "base62", "inspect", "bulk", "audit", "generate", "layout"}
	pages = append(slices.Clone(tools), "formats", "privacy")
)

// folder is where a page lives, from the site's root: "", "ulid/", "he/ulid/".
func (l language) folder(page string) string {
	folder := ""
	if l != languages[0] {
		folder = l.Code + "/"
	}
	if page != "home" {
		folder += page + "/"
	}
	return folder
}

// view is what a template knows: one page in one language.
type view struct {
	Language language
	Page     string
	Root     string // The way from this document to the site's root.
	Single   bool   // Whether this is part of the single file.
	Policy   string
	CSS      template.CSS
	Script   template.JS

	site *site
}

// T is a message of pageMessageFiles, by the parts of its key. A missing one fails the build.
func (v view) T(parts ...string) (string, error) {
	key := strings.Join(parts, ".")
	text, ok := v.site.messages[v.Language.Code][key]
	if !ok {
		return "", fmt.Errorf("messages/%s lacks %q", v.Language.Code, key)
	}
	return text, nil
}

// Link is the address of a page in this language.
func (v view) Link(page string) (string, error) {
	switch {
	case !slices.Contains(pages, page):
		return "", fmt.Errorf("link to %q, which is not a page", page)
	case v.Single:
		return "?page=" + page + "&lang=" + v.Language.Code, nil
	}
	return v.Root + v.Language.folder(page), nil
}

// Translations is this page in every language. The 404 page leads to the home pages.
func (v view) Translations() []view {
	if !slices.Contains(pages, v.Page) {
		v.Page = "home"
	}
	var all []view
	for _, v.Language = range languages {
		all = append(all, v)
	}
	return all
}

// Address is this page's own: absolute when SITE_URL is set.
func (v view) Address() string {
	if v.Published() {
		return v.site.address.String() + v.Language.folder(v.Page)
	}
	return v.Root + v.Language.folder(v.Page)
}

// Destinations are the pages of the navigation: the jobs, then the formats. On a phone each has a row.
// The brand leads home, and the footer to the privacy page.
func (v view) Destinations() []string {
	return []string{"inspect", "generate", "bulk", "audit", "layout", "uuid", "ulid", "base62", "formats"}
}

// Icon is a data: URL, for the documents that cannot know where icon.svg is.
func (v view) Icon() template.URL {
	return template.URL("data:image/svg+xml;base64," + base64.StdEncoding.EncodeToString(v.site.files["icon.svg"]))
}

func (v view) Published() bool    { return v.site.address.IsAbs() }
func (v view) HasTool() bool      { return slices.Contains(tools, v.Page) }
func (v view) FrameLink() string  { return v.Root + v.Language.framePath(v.Page) }
func (v view) WasmLink() string   { return v.Root + v.site.wasmPath }
func (v view) ScriptLink() string { return v.Root + v.site.pagePath }
func (v view) Release() string    { return releaseMark }
func (v view) Licence() string    { return string(v.site.files["LICENSE.txt"]) }

func (l language) framePath(tool string) string { return l.folder("embed") + tool + "/" }
