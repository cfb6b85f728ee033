//go:build js && wasm

package main

import (
	"encoding/binary"
	"math"
	"slices"
	"unsafe"

	"idloupe/internal/wire"
	"idloupe/pkg/inspect"
	"idloupe/pkg/layout"
	"idloupe/pkg/options"
)

// Each reader here takes the next argument as a Go type, and panics with the error if it is not one.

// setting reads a short string, such as a format's name.
func (a *arguments) setting(v value, name string) string {
	if v.tag == tagString && !v.held && !a.retain {
		return unsafe.String(&exchange.request[v.at], v.length)
	}
	a.expect(v, tagString, name, wire.String)
	return view(a.fetch(v, name).Content)
}

// paste reads the text of a forgiving function.
func (a *arguments) paste() string {
	v := a.next()
	a.expect(v, tagString, "text", wire.String)
	check(inspect.CheckLength(v.length))
	a.subject = view(a.content(v))
	return a.subject
}

func (v value) float() float64 {
	return math.Float64frombits(binary.LittleEndian.Uint64(exchange.request[v.at:]))
}

// scalar reads an argument that is looked at only after the options behind it. No function takes a
// list or an object there, so those are refused before their contents are taken for other arguments.
func (a *arguments) scalar(name, expected string) value {
	v := a.next()
	if v.tag == tagList || v.tag == tagObject {
		panic(a.wrongType(v, name, expected))
	}
	return v
}

// fetch brings a value over, for package wire to check its type.
func (a *arguments) fetch(v value, name string) wire.Value {
	fetched := wire.Value{Type: a.typeName(v)}
	switch v.tag {
	case tagTrue:
		fetched.Number = 1
	case tagNumber, tagDate:
		fetched.Number = v.float()
	case tagString, tagBytes, tagBigInt:
		check(wire.CheckLength(name, v.length))
		fetched.Content = a.exactContent(v, name)
	case tagList:
		for item := a.next(); item.tag != tagEnd; item = a.next() {
			if item.tag != tagString { // Lists hold only strings, so the call ends here.
				fetched.Items = append(fetched.Items, wire.Value{Type: a.typeName(item)})
				break
			}
			fetched.Items = append(fetched.Items, a.fetch(item, name))
		}
	}
	return fetched
}

// room holds one kind of options from call to call, with its fields, which take long to list.
type room[T any] struct {
	options T
	fields  []options.Field
}

// optionsIn reads the last argument into a room, or into a struct of its own for a job that outlives the
// call. subject names the function, and own are the options that only it has.
func optionsIn[T any, H interface {
	*T
	options.Holder
}](a *arguments, r *room[T], subject string, own ...options.Field) H {
	if a.retain {
		r = new(room[T])
	}
	r.options = *new(T)
	holder := H(&r.options)
	if r.fields == nil {
		r.fields = holder.AppendFields(nil)
	}
	a.setFields(append(slices.Clip(r.fields), own...), holder.Reading(), subject)
	return holder
}

// Room for each kind of options.
var (
	reading    room[options.Options]
	converting room[options.Converting]
	making     room[options.Making]
	encoding   room[options.Encoding]
	querying   room[options.Querying]
)

// options reads the last argument into holder.
func (a *arguments) options(holder options.Holder, subject string, own ...options.Field) {
	a.setFields(holder.AppendFields(own), holder.Reading(), subject)
}

func (a *arguments) setFields(fields []options.Field, o *options.Options, subject string) {
	v := a.next()
	if v.tag == tagUndefined {
		return
	}
	a.expect(v, tagObject, "options", "object")
	parser := wire.Parser{Fields: fields, Subject: subject, LoadZone: hostZone}
	for v = a.next(); v.tag != tagEnd; v = a.next() {
		field := must(parser.Find(a.setting(v, "key")))
		check(parser.Set(field, a.fetch(a.next(), field.Name)))
	}
	check(parser.Finish(o))
	if o.Layout != "" {
		if _, err := layout.Parse(o.Layout); err != nil {
			a.subject = o.Layout // Its offset counts in the layout, and not in the ID.
			panic(err)
		}
	}
}
