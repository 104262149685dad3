package generate

import (
	"context"
	"io/fs"

	"github.com/cligate/cligate/policy"
)

// Versions returns the CLI's installed version and the one that its table was generated from. Either is
// empty if it is not known. A CLI whose table has no version is not run.
func Versions(ctx context.Context, o Options) (installed, table string, err error) {
	holder := o.holder(tableFile)
	if holder == nil {
		return "", "", nil
	}
	text, err := fs.ReadFile(holder, tableFile)
	table = policy.TableVersion(string(text))
	if table == "" {
		return "", "", err
	}
	s, err := open(o)
	if err != nil {
		return "", table, err
	}
	root := &command{}
	installed, err = s.version(ctx, root)
	if installed == "" && err == nil && s.Version == nil { // only the table can say whether there is a version command
		entries, _ := policy.ParseTable(tableFile, string(text))
		for _, e := range entries {
			if e.Name() == "version" {
				s.Version = e.Path
				installed, err = s.version(ctx, root)
			}
		}
	}
	return installed, table, err
}
