package kubectl

import (
	"crypto/sha256"
	"fmt"
	"slices"

	"github.com/cligate/cligate/packs/internal/kube"
)

// An ownership says who managed which fields before a change. Unless it is put back, the undo would own what it writes,
// and the next server-side apply or Helm 4 upgrade would meet a conflict, or fail to remove a field.
type ownership struct {
	Managers []kube.Object `json:"managers"`
	Content  string        `json:"content"` // they are right only for an object that is wholly as it was
}

// ownershipOf returns nil for an object that is not applied on the server, where ownership has no effect.
func ownershipOf(o kube.Object, mask kube.Masker) *ownership {
	managers := slices.DeleteFunc(managersOf(o), ownsStatus)
	applies := func(manager kube.Object) bool { return manager.Text("operation") == "Apply" }
	if text := kube.JSON(managers); !slices.ContainsFunc(managers, applies) || mask(text) != text {
		return nil
	}
	return &ownership{managers, contentOf(o, mask)}
}

// restoreIn adds the managers to a merge patch for an object as the undo leaves it.
func (w *ownership) restoreIn(patch, undone kube.Object, mask kube.Masker) {
	if w != nil && w.Content == contentOf(undone, mask) {
		ofStatus := slices.DeleteFunc(managersOf(undone), func(manager kube.Object) bool { return !ownsStatus(manager) })
		patch.Set(slices.Concat(w.Managers, ofStatus), "metadata", "managedFields")
	}
}

func managersOf(o kube.Object) []kube.Object { return o.Child("metadata").Children("managedFields") }

func ownsStatus(manager kube.Object) bool { return manager.Text("subresource") == "status" }

// contentOf sums up an object without its secrets.
func contentOf(o kube.Object, mask kube.Masker) string {
	o = o.Clone()
	o.Set(nil, "metadata", "annotations", kube.LastApplied)
	masked := map[string]any(mask.Object(o.Bare()))
	text := kube.JSON(filled(masked))
	return fmt.Sprintf("%.8x", sha256.Sum256([]byte(text)))
}

// filled leaves out empty mappings and lists, as the server does after a patch has emptied them.
func filled(value any) any {
	switch value := value.(type) {
	case map[string]any:
		fields := map[string]any{}
		for key, field := range value {
			if kept := filled(field); kept != nil {
				fields[key] = kept
			}
		}
		if len(fields) > 0 {
			return fields
		}
	case []any:
		var items []any
		for _, item := range value {
			items = append(items, filled(item))
		}
		if items != nil {
			return items
		}
	default:
		return value
	}
	return nil
}

// appliedOnClient reports whether kubectl would first hand an object's fields over to server-side apply, as it cannot in a dry run.
func appliedOnClient(o kube.Object) bool {
	return slices.ContainsFunc(managersOf(o), func(manager kube.Object) bool {
		annotations := manager.Child("fieldsV1", "f:metadata", "f:annotations")
		return manager.Text("operation") == "Update" && annotations["f:"+kube.LastApplied] != nil
	})
}
