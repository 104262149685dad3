package git

import (
	"cmp"
	"os"
	"path/filepath"
	"strings"

	"github.com/cligate/cligate/internal/facts"
)

func lfsStore(s *facts.Scope, r *repository) ([]string, error) { return []string{r.lfsStore(s)}, nil }

func submoduleLFSStores(s *facts.Scope) (folders []string, _ error) {
	subs, err := submodules(s)
	for _, sub := range subs {
		folders = append(folders, sub.lfsStore(s))
	}
	return folders, err
}

// lfsStore returns the folder where git-lfs keeps its objects, or "". A setting or a link counts only if it leads to
// such a store, since it must not open any other folder to reads.
func (r *repository) lfsStore(s *facts.Scope) string {
	if !r.exists() || len(r.settings.named("filter.lfs.*")) == 0 {
		return ""
	}
	moved := r.settings.named("lfs.storage").last().value
	folder := filepath.Clean(under(r.common, cmp.Or(moved, "lfs")))
	if strings.Contains(folder, "${") || strings.ContainsRune(folder, os.PathListSeparator) { // `writable` would read it as a template
		return ""
	}
	if moved != "" || isLink(s, folder) {
		if s.Stat(filepath.Join(folder, "objects")) == nil || s.Stat(filepath.Join(folder, "tmp")) == nil {
			return ""
		}
		return folder
	}
	if s.Stat(folder) != nil {
		return folder
	}
	if attributes, _, _ := s.Read(filepath.Join(r.base(), ".gitattributes")); strings.Contains(attributes, "filter=lfs") {
		return folder + "/" // which has it made
	}
	return ""
}
