package kubectl

import (
	"cmp"
	"errors"
	"slices"

	"github.com/cligate/cligate/internal/pack"
	"github.com/cligate/cligate/packs/internal/kube"
)

// A record is what the ledger keeps of the change to one object. It holds no secret.
type record struct {
	ID  kube.ID `json:"id"`
	UID string  `json:"uid,omitempty"`

	// It has one of these three.
	Deleted kube.Object `json:"deleted,omitempty"`
	Created kube.Object `json:"created,omitempty"` // as the server made it, without its secrets
	Fields  []field     `json:"fields,omitempty"`

	// Version is set if the change wrote a secret. As that cannot be compared later, the object must not have changed at all.
	Version string `json:"version,omitempty"`

	Owners *ownership `json:"owners,omitempty"`
}

type field struct {
	kube.Field
	Blind bool `json:"blind,omitempty"` // New is a secret, and was not kept
}

// recordsOf also says if the way back needs a secret.
func recordsOf(changes kube.Changes, mask kube.Masker) (records []record, lacking string) {
	for _, c := range changes {
		r := record{ID: c.ID, UID: c.Before.UID(), Owners: ownershipOf(c.Before, mask)}
		var masked string
		switch {
		case c.Before == nil:
			r.Created = kube.Object{"kind": c.ID.Kind} // the rest is known only afterwards
		case c.After == nil:
			r.Deleted = mask.Object(c.Before.Bare())
			if kube.Masked(r.Deleted) { // the mask may be only in kubectl's copy, which the undo can do without
				r.Deleted.Set(nil, "metadata", "annotations", kube.LastApplied)
			}
			if kube.Masked(r.Deleted) {
				masked = "the content"
			}
		default:
			r.Fields, masked = fieldsOf(c)
		}
		if masked != "" {
			lacking = cmp.Or(lacking, "it would need "+masked+" of "+c.ID.String()+", which is masked")
		}
		if r.blind() {
			r.Version = c.Before.Version()
		}
		if r.Created != nil || r.Deleted != nil || r.Fields != nil {
			records = append(records, r)
		}
	}
	return records, lacking
}

// fieldsOf also names one whose old value is masked.
func fieldsOf(c kube.Change) (fields []field, masked string) {
	for _, f := range c.Fields {
		switch {
		case f.Path.IsLastApplied() && kube.Masked([]any{f.Old, f.New}): // the next apply works with either copy
		case kube.Masked(f.Old), kube.Masked(f.New) && f.Path.Under("metadata") && c.Before.Child("metadata")["generation"] != nil:
			masked = "the value at " + c.Label(f.Path)
		case kube.Masked(f.New):
			f.New = nil
			fields = append(fields, field{f, true})
		default:
			fields = append(fields, field{Field: f})
		}
	}
	return fields, masked
}

func (r record) blind() bool {
	return slices.ContainsFunc(r.Fields, func(f field) bool { return f.Blind })
}

// unsure reports whether the server may have made something else of it than the dry run did. A Service gets its ports by chance.
func (r record) unsure() bool {
	return r.Created != nil || r.blind() || r.ID.Is("Service") && r.Fields != nil
}

// settle notes what the change has really done. It asks the server only if the preview cannot tell.
func settle(l pack.Look, records []record, ran pack.Ran) (done []record, _ error) {
	if ran.OK && !slices.ContainsFunc(records, record.unsure) {
		return records, nil
	}
	objects, err := getByID(l, idsOf(records))()
	if err != nil {
		return nil, err
	}
	live, mask := kube.Indexed(objects), kube.Masker(l.Mask).Knowing(objects...)
	for _, r := range records {
		happened := r.settle(live.Find(r.ID), mask, ran.OK)
		if happened {
			done = append(done, r)
		}
	}
	if done == nil {
		return nil, errors.New("it changed nothing")
	}
	return done, nil
}

// settle brings the record in line with the object as it is now, and reports whether any of the change has happened.
func (r *record) settle(now kube.Object, mask kube.Masker, succeeded bool) bool {
	switch {
	case r.Deleted != nil:
		return now.UID() != r.UID || now.Child("metadata")["deletionTimestamp"] != nil
	case now == nil:
		return false
	case r.Created != nil:
		made := now.Bare()
		made.Set(nil, "metadata", "annotations", kube.LastApplied)
		made = mask.Object(made)
		r.UID, r.Created = now.UID(), made.Unmasked()
		if kube.Masked(made) {
			r.Version = now.Version()
		}
		return true
	case r.blind() && r.Version == now.Version():
		return false
	case r.blind():
		r.Version = now.Version()
	}
	bare := now.Bare()
	for i, f := range r.Fields {
		if succeeded && r.ID.Is("Service") && f.Path.Under("spec") && !f.Blind && !f.Order {
			r.Fields[i].New = bare.At(f.Path)
		}
	}
	r.Fields = slices.DeleteFunc(r.Fields, func(f field) bool { return kube.Equal(bare.At(f.Path), f.Old) })
	return succeeded && len(r.Fields) > 0 || slices.ContainsFunc(r.Fields, func(f field) bool { return !f.Order })
}

func idsOf(records []record) (ids []kube.ID) {
	for _, r := range records {
		ids = append(ids, r.ID)
	}
	return ids
}
