// Package shape_test holds the Go packages to the shape that docs/dev/architecture.md describes.
package shape_test

import (
	"go/ast"
	"go/doc"
	"go/parser"
	"go/token"
	"io/fs"
	"path"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"idloupe/internal/idtest"
)

// layers lists the packages from the top. One may import those of its own layer and below.
var layers = [][]string{
	{"cmd/idloupe", "cmd/idloupe/internal/*", "wasm", "wasm/build", "site/build", "site/serve"},
	{"internal/wire"},
	{"pkg/table", "pkg/audit"},
	{"pkg/rows", "pkg/scan", "pkg/discover", "pkg/timerange", "pkg/generate"},
	{"pkg/inspect"},
	{"pkg/codec"},
	{"pkg/formats", "pkg/layout", "pkg/format", "pkg/options", "pkg/internal/paste", "pkg/internal/hashids", "pkg/internal/sqids"},
	{
		"pkg/ulid", "pkg/uuid", "pkg/ksuid", "pkg/typeid", "pkg/objectid", "pkg/xid", "pkg/snowflake", "pkg/nanoid", "pkg/nullable",
		"pkg/publicid", "pkg/token", "pkg/radix", "pkg/block", "pkg/dates", "pkg/seeded", "pkg/odds", "pkg/entropy", "pkg/internal/packed",
		"pkg/internal/ff1", "pkg/internal/clock", "pkg/internal/counted", "pkg/internal/issued", "pkg/internal/ledger",
	},
	{"pkg/iderr", "pkg/note", "pkg/message", "pkg/field", "pkg/internal/census", "pkg/internal/digits", "pkg/internal/marshal", "pkg/internal/parallel", "internal/keysort"},
}

func layerOf(folder string) int {
	return slices.IndexFunc(layers, func(patterns []string) bool {
		return slices.ContainsFunc(patterns, func(pattern string) bool { return idtest.Must(path.Match(pattern, folder)) })
	})
}

var positions = token.NewFileSet()

// sources returns the product's Go files by their folder, whatever their build tags.
func sources(withTests bool) map[string][]*ast.File {
	const root = "../.."
	files := map[string][]*ast.File{}
	for _, top := range []string{"cmd", "internal/wire", "pkg", "wasm", "site/build", "site/serve"} {
		idtest.Must(0, filepath.WalkDir(filepath.Join(root, top), func(name string, _ fs.DirEntry, err error) error {
			if strings.HasSuffix(name, ".go") && !strings.Contains(name, "testdata") && (withTests || !strings.HasSuffix(name, "_test.go")) {
				folder := filepath.ToSlash(idtest.Must(filepath.Rel(root, filepath.Dir(name))))
				files[folder] = append(files[folder], idtest.Must(parser.ParseFile(positions, name, nil, parser.ParseComments)))
			}
			return err
		}))
	}
	return files
}

func ownImports(file *ast.File) (folders []string) {
	for _, spec := range file.Imports {
		if folder, isOwn := strings.CutPrefix(idtest.Must(strconv.Unquote(spec.Path.Value)), "idloupe/"); isOwn {
			folders = append(folders, folder)
		}
	}
	return folders
}

func TestImportsRunDownwards(t *testing.T) {
	for folder, files := range sources(false) {
		if layerOf(folder) < 0 {
			t.Errorf("%s is in no layer", folder)
		}
		for _, file := range files {
			for _, imported := range ownImports(file) {
				if layerOf(imported) < layerOf(folder) {
					t.Errorf("%s imports %s, which is above it", positions.Position(file.Package).Filename, imported)
				}
			}
		}
	}
}

func isPublic(folder string) bool { return path.Dir(folder) == "pkg" }

func TestEachPublicPackageHasASentenceAndAnExample(t *testing.T) {
	for folder, files := range sources(true) {
		if !isPublic(folder) {
			continue
		}
		hasSentence := slices.ContainsFunc(files, func(file *ast.File) bool { return strings.HasPrefix(file.Doc.Text(), "Package "+path.Base(folder)) })
		hasExample := slices.ContainsFunc(doc.Examples(files...), func(example *doc.Example) bool { return example.Output != "" })
		if !hasSentence || !hasExample {
			t.Errorf("%s has a sentence: %v, and an example that runs: %v; want both", folder, hasSentence, hasExample)
		}
	}
}

func TestNoPublicNameShowsAnInternalType(t *testing.T) {
	for folder, files := range sources(false) {
		for _, file := range files {
			if !isPublic(folder) || !ast.FileExports(file) {
				continue
			}
			ast.Inspect(file, func(node ast.Node) bool {
				switch node := node.(type) {
				case *ast.FuncDecl:
					node.Body = nil
					return node.Recv == nil || ast.IsExported(receiverOf(node))
				case *ast.ValueSpec:
					node.Values = nil
				case *ast.SelectorExpr:
					if from, isPackage := node.X.(*ast.Ident); isPackage && layerOf("pkg/internal/"+from.Name) >= 0 {
						t.Errorf("%s shows %s.%s", positions.Position(node.Pos()), from, node.Sel)
					}
				}
				return true
			})
		}
	}
}

func receiverOf(method *ast.FuncDecl) (name string) {
	ast.Inspect(method.Recv.List[0].Type, func(node ast.Node) bool {
		if ident, ok := node.(*ast.Ident); ok && name == "" {
			name = ident.Name
		}
		return true
	})
	return name
}
