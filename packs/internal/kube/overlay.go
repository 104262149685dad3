package kube

import (
	"encoding/base64"
	"fmt"
	"math/big"
	"strings"
)

// Stored returns a manifest's object as the server would keep it: a Secret has its stringData among its data.
func (o Object) Stored() Object {
	if !o.ID().Is("Secret") {
		return o
	}
	stored := o.Clone()
	for key, value := range o.Child("stringData") {
		stored.Set(base64.StdEncoding.EncodeToString([]byte(strings.Join(Scalars(value), ""))), "data", key)
	}
	delete(stored, "stringData")
	return stored
}

// Overlay returns a manifest's object with the values that its fields have in the live one.
// What the server has added, or only spells in its own way, stays as the manifest has it.
func (o Object) Overlay(live Object) Object {
	return overlay(nil, map[string]any(o), map[string]any(live)).(map[string]any)
}

func overlay(path Path, written, live any) any {
	switch written := written.(type) {
	case nil:
		return nil
	case map[string]any:
		result := map[string]any{}
		for key, value := range written {
			if now := step(live, key); now == nil && path.isBag() && value != nil {
				continue
			}
			result[key] = overlay(path.with(key), value, step(live, key))
		}
		return result
	case []any:
		return overlayList(path, written, live)
	}
	if live == nil || alike(written, live) { // the server drops what is empty, and what it does not know
		return written
	}
	return live
}

func overlayList(path Path, written []any, live any) any {
	items, _ := live.([]any)
	names, named := itemNames(written)
	result := []any{}
	switch {
	case named:
		for i, name := range names {
			if now := step(items, name); now != nil {
				result = append(result, overlay(path.with(name), written[i], now))
			}
		}
	case live == nil:
		return written
	case len(items) != len(written):
		return items
	default:
		for i := range written {
			result = append(result, overlay(path.with(""), written[i], items[i]))
		}
	}
	return result
}

// alike takes 0.5 for 500m, and 1024Mi for 1Gi.
func alike(a, b any) bool {
	x, y := fmt.Sprint(a), fmt.Sprint(b)
	return x == y || quantity(x) != nil && quantity(y) != nil && quantity(x).Cmp(quantity(y)) == 0
}

func quantity(text string) *big.Rat {
	number := strings.TrimRight(text, "numkKMGTPEi")
	factors := map[string]string{
		"": "1", "n": "1e-9", "u": "1e-6", "m": "1e-3", "k": "1e3", "M": "1e6", "G": "1e9", "T": "1e12", "P": "1e15", "E": "1e18",
		"Ki": "0x1p10", "Mi": "0x1p20", "Gi": "0x1p30", "Ti": "0x1p40", "Pi": "0x1p50", "Ei": "0x1p60",
	}
	factor, known := new(big.Rat).SetString(factors[text[len(number):]])
	if !known || len(number) > 30 || strings.Trim(number, "0123456789.") != "" {
		return nil
	}
	value, isNumber := new(big.Rat).SetString(number)
	if !isNumber {
		return nil
	}
	return value.Mul(value, factor)
}
