package phrase

import (
	"go/ast"
	"go/constant"
	"go/types"
	"strings"
	"testing"

	"golang.org/x/tools/go/packages"

	"gloam/core/internal/tell"
)

const tellPath = "gloam/core/internal/tell."

// frontID is the type of the ids that the front ends use, which give a noun as its name.
const frontID = "gloam/cmd/internal/words.ID"

// goTypes is what a call must pass for each declared type. Text and a family's id may be any kind of string.
var goTypes = map[string]string{"noun": tellPath + "Noun", "message": tellPath + "Message", "number": "int", "flag": "bool"}

// plainValues has a value of each type that a front end can pass.
var plainValues = map[string]any{"int": 0, "bool": false, "string": "", "[]string": []string{}}

func (p param) takes(given types.Type) bool {
	if list, isList := given.Underlying().(*types.Slice); isList != p.list {
		return false
	} else if isList {
		given = list.Elem()
	}
	if wanted, isType := goTypes[p.kind]; isType {
		return types.Default(given).String() == wanted
	}
	return types.Default(given).Underlying().String() == "string"
}

func idIn(info *types.Info, expression ast.Expr) (tell.ID, bool) {
	value := info.Types[expression]
	if value.Value == nil || value.Type.String() != tellPath+"ID" && value.Type.String() != frontID {
		return "", false
	}
	return tell.ID(constant.StringVal(value.Value)), true
}

// checkCall holds a call to its message's declaration, if its function ends in (tell.ID, ...any).
func checkCall(t *testing.T, pkg *packages.Package, call *ast.CallExpr) {
	signature, _ := pkg.TypesInfo.TypeOf(call.Fun).Underlying().(*types.Signature)
	if signature == nil || !signature.Variadic() || signature.Params().Len() < 2 || call.Ellipsis.IsValid() {
		return
	}
	at := signature.Params().Len() - 2
	id, isID := idIn(pkg.TypesInfo, call.Args[min(at, len(call.Args)-1)])
	declared := Standard().entries[id]
	if !isID || declared == nil {
		return
	}
	args, fromFront := call.Args[at+1:], signature.Params().At(at).Type().String() == frontID
	matches := len(args) == len(declared.params)
	for i := 0; matches && i < len(args); i++ {
		if given := pkg.TypesInfo.TypeOf(args[i]); fromFront {
			_, matches = declared.params[i].adopt(plainValues[types.Default(given).String()])
		} else {
			matches = declared.params[i].takes(given)
		}
	}
	if !matches {
		t.Errorf("%s: %s takes (%s)", pkg.Fset.Position(call.Pos()), id, declared.signature)
	}
}

func TestEveryCallMatchesTheCatalogueAndEveryMessageIsUsed(t *testing.T) {
	used := map[string]bool{"joint": true}
	for id, declared := range Standard().entries {
		if err := declared.compile(); err != nil {
			t.Errorf("%s: %v", id, err)
		}
		for _, p := range declared.params {
			used[p.kind] = true
		}
	}
	loaded, err := packages.Load(&packages.Config{Mode: packages.NeedSyntax | packages.NeedTypes | packages.NeedTypesInfo}, "gloam/...")
	if err != nil || packages.PrintErrors(loaded) > 0 {
		t.Fatal("the packages do not load:", err)
	}
	for _, pkg := range loaded {
		for expression := range pkg.TypesInfo.Types {
			if call, isCall := expression.(*ast.CallExpr); isCall {
				checkCall(t, pkg, call)
			} else if id, isID := idIn(pkg.TypesInfo, expression); isID && id != "" {
				// An id that ends in a dot starts one of a family, which the code completes.
				family, isFamily := strings.CutSuffix(string(id), ".")
				if used[family] = true; !isFamily && !Standard().Has(id) {
					t.Errorf("%s: there is no message %q", pkg.Fset.Position(expression.Pos()), id)
				}
			}
		}
	}
	checkPage(t, used)
	for id := range Standard().entries {
		if family, _, _ := strings.Cut(string(id), "."); !used[string(id)] && !used[family] {
			t.Errorf("the message %q is never used", id)
		}
	}
}
