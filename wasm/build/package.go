package main

import (
	"bytes"
	"compress/flate"
	"encoding/base64"
	"errors"
	"fmt"
	"os"
	"strings"

	"github.com/evanw/esbuild/pkg/api"
)

// The npm package's other entries, which package.json maps to these files. In Node, index.cjs holds the
// one instance, and each .mjs only passes on the names of its .cjs. Elsewhere each .js is used.
const packageFolder = "dist/package"

var standIns = []string{"uuid", "ulid", "nanoid"}

// files holds the contents of a folder by name.
type files map[string][]byte

func packageFiles(b bundler, wasm, types []byte) (f files, err error) {
	f = files{"index.d.cts": types}
	if f["embedded.cjs"], err = embedded(wasm); err != nil {
		return nil, err
	}
	node := b.options("wasm/js/node/index.ts")
	// Node prints the line that throws, which in a minified script is the whole script.
	node.MinifyWhitespace, node.MinifyIdentifiers = false, false
	node.External, node.Inject = []string{"./embedded.cjs"}, []string{"wasm/js/node/builtins.ts"}
	node.Define["import.meta.url"] = `""` // Node never looks for the .wasm by its URL.
	names, noNames := exportsOf(node)
	// Through a plain import, each call would go by a getter, which halves the speed.
	shared := fmt.Sprintf(`export const { %s } = require("./index.cjs");`, strings.Join(names, ", "))
	err = errors.Join(noNames,
		f.addForNode("index", node),
		f.add("development.js", adapter("wasm/js/development.ts", map[string]string{"idloupe": "../module/idloupe.js"})),
		f.add("auto.js", adapter("wasm/js/auto/web.ts", map[string]string{"idloupe": "idloupe"})),
		f.add("auto.workerd.js", importingWasm("../module/idloupe.wasm")),
		f.add("auto.edge.js", importingWasm("../module/idloupe.wasm?module")))
	for _, name := range standIns {
		source := "wasm/js/stand-ins/" + name
		types, noTypes := os.ReadFile(source + ".types.d.ts")
		f[name+".d.ts"], f[name+".d.cts"] = types, types
		forNode := scriptOptions(source + ".ts")
		forNode.External, forNode.Plugins = []string{"./index.cjs"}, []api.Plugin{virtualModule("idloupe/auto", shared)}
		err = errors.Join(err, noTypes,
			f.add(name+".js", adapter(source+".ts", map[string]string{"idloupe/auto": "idloupe/auto"})),
			// Outside Node, require cannot wait for the module, so this one leaves init to the caller.
			f.add(name+".required.js", adapter(source+".ts", map[string]string{"idloupe/auto": "idloupe"})),
			f.addForNode(name, forNode))
	}
	return f, err
}

// importingWasm is idloupe/auto for a runtime that compiles only what is imported, by this path.
func importingWasm(path string) api.BuildOptions {
	return adapter("wasm/js/auto/imported.ts", map[string]string{"idloupe": "../module/idloupe.js", "idloupe/idloupe.wasm": path})
}

// embedded returns a script that holds the .wasm, for a server's bundle to take along.
func embedded(wasm []byte) ([]byte, error) {
	var deflated bytes.Buffer
	writer, _ := flate.NewWriter(&deflated, flate.DefaultCompression) // Only a wrong level fails.
	_, err := writer.Write(wasm)
	err = errors.Join(err, writer.Close())
	return fmt.Appendf(nil, "module.exports = %q;\n", base64.StdEncoding.EncodeToString(deflated.Bytes())), err
}

// adapter is for a small script over the public API. imports says what each of its imports becomes.
func adapter(entry string, imports map[string]string) api.BuildOptions {
	options := scriptOptions(entry)
	options.Plugins = []api.Plugin{{Name: "imports", Setup: func(build api.PluginBuild) {
		build.OnResolve(api.OnResolveOptions{Filter: "^idloupe"}, func(args api.OnResolveArgs) (api.OnResolveResult, error) {
			return api.OnResolveResult{Path: imports[args.Path], External: true}, nil
		})
	}}}
	return options
}

func (f files) add(name string, options api.BuildOptions) (err error) {
	f[name], err = bundle(options)
	return err
}

// addForNode adds a script as CommonJS, and an ES module that has the same exports.
func (f files) addForNode(name string, options api.BuildOptions) error {
	names, err := exportsOf(options)
	// Node scans a CommonJS file that is imported for its exports, which for the whole script is slow.
	f[name+".bridge.cjs"] = fmt.Appendf(nil, "exports.shared = require(\"./%s.cjs\");\n", name)
	f[name+".mjs"] = fmt.Appendf(nil, "import bridge from \"./%s.bridge.cjs\";\n\nexport const { %s } = bridge.shared;\n",
		name, strings.Join(names, ", "))
	options.Format = api.FormatCommonJS
	// The bundler's exports are getters, which are slow to call through and which Jest cannot spy on.
	options.Footer = map[string]string{"js": "module.exports = { ...module.exports };"}
	return errors.Join(err, f.add(name+".cjs", options))
}
