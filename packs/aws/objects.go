package aws

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/cligate/cligate/internal/pack"
	"github.com/cligate/cligate/internal/render"
)

// maxObjects bounds the names in a preview.
const maxObjects = 100

// objects tells what an s3 command acts on.
func objects(l pack.Look) (told pack.Preview[struct{}], _ error) {
	place, err := placeOf(l.Scope)
	switch {
	case err != nil:
		return told, err
	case len(l.Option("--endpoint-url")) > 0:
		return told, errors.New("another server is not asked before it is approved")
	case l.Is("s3 rb") && l.Last("--force") == "":
		told.Lines = []string{"It removes the bucket only if that is empty."}
		return told, nil
	case l.Is("s3 {rm,rb}") && l.InOrder("--exclude", "--include") == nil:
		return listed(l, place)
	}
	return rehearsed(l, place)
}

// listed reads one page of keys. A dry run would list them all, which takes longest where most is at stake.
func listed(l pack.Look, place []string) (told pack.Preview[struct{}], _ error) {
	bucket, prefix, _ := strings.Cut(strings.TrimPrefix(cmp.Or(l.Operands()...), "s3://"), "/")
	many := l.Is("s3 rb") || l.Last("--recursive") != ""
	if strings.Contains(prefix, "://") {
		return told, errors.New("aws would take the key for a file or an address to load")
	}
	if many && prefix != "" {
		prefix = strings.TrimSuffix(prefix, "/") + "/"
	}
	args := []string{"s3api", "list-objects-v2", "--bucket=" + bucket, "--prefix=" + prefix, "--no-paginate", "--output=json"}
	output, err := l.Ask(append(args, place...), "")
	if err != nil {
		return told, err
	}
	reply, err := parseJSON(cmp.Or(strings.TrimSpace(output), "{}"))
	var keys []string
	var bytes int64
	told.State = "objects"
	for _, object := range reply.at("Contents").items {
		if key := object.at("Key").text; many || key == prefix {
			size, _ := strconv.ParseInt(object.at("Size").text, 10, 64)
			keys = append(keys, key)
			bytes += size
			told.State += "\n" + key + object.at("LastModified").text
		}
	}
	size := fmt.Sprintf("%d bytes", bytes)
	if many && reply.at("IsTruncated").text == "True" {
		size += ", and MORE that were not listed"
	}
	told.Lines = counted("DELETES", keys, ", "+size)
	if keys == nil {
		told.Lines = []string{"No object is there now."}
	}
	return told, err
}

// rehearsed runs the command's own dry run.
func rehearsed(l pack.Look, place []string) (told pack.Preview[struct{}], _ error) {
	args, err := dryRunArgs(l, place)
	if err != nil {
		return told, err
	}
	output, err := l.Ask(args, "")
	done := stepsIn(output)
	var byVerb [][]string
	for _, verb := range []struct{ printed, told string }{
		{"delete", "DELETES"}, {"move", "MOVES"}, {"upload", "Uploads"}, {"copy", "Copies"}, {"download", "Downloads"},
	} {
		slices.Sort(done[verb.printed])
		byVerb = append(byVerb, counted(verb.told, done[verb.printed], ""))
	}
	told.Lines, told.State = render.Heads(byVerb...), fmt.Sprint(done)
	if len(done) == 0 {
		told.Lines = []string{"It finds nothing to do now."}
	}
	return told, err
}

// dryRunArgs takes over only the options that choose the files. It fails if even a dry run would need approval.
func dryRunArgs(l pack.Look, place []string) ([]string, error) {
	operands := l.Operands()
	for i, path := range operands {
		switch {
		case strings.HasPrefix(path, "s3://"):
		case strings.HasPrefix(path, "-") || strings.Contains(path, "://") || !l.InWorkspace(path):
			return nil, errors.New("a folder outside the workspace is not read before it is approved")
		case i > 0 && !l.IsFolder(path) && (l.Is("s3 sync") || l.Last("--recursive") != ""):
			return nil, errors.New("even a dry run would create the local folder")
		}
	}
	args := slices.Concat(l.Command(), operands, []string{"--dryrun"}, place)
	for _, given := range l.Given() {
		switch name := given.Option.Names[0]; name {
		case "--recursive", "--delete", "--size-only", "--exact-timestamps", "--no-overwrite", "--follow-symlinks", "--no-follow-symlinks":
			args = append(args, name)
		case "--exclude", "--include", "--source-region":
			if strings.Contains(given.Value, "://") {
				return nil, errors.New("aws would take " + name + " for a file or an address to load")
			}
			args = append(args, name+"="+given.Value)
		}
	}
	return args, nil
}

// stepsIn sorts the lines of a dry run, such as "(dryrun) delete: s3://a/b", by their verb.
func stepsIn(output string) map[string][]string {
	done := map[string][]string{}
	for line := range strings.Lines(output) {
		if step, found := strings.CutPrefix(strings.TrimRight(line, "\r\n"), "(dryrun) "); found {
			verb, what, _ := strings.Cut(step, ": ")
			done[verb] = append(done[verb], what)
		}
	}
	return done
}

// counted puts the number of objects, and a remark, before their names.
func counted(verb string, names []string, remark string) []string {
	if len(names) == 0 {
		return nil
	}
	count := fmt.Sprintf("%s %d objects%s:", verb, len(names), remark)
	if len(names) == 1 {
		count = verb + " 1 object" + remark + ":"
	}
	lines := render.Wrapped(verb, names[:min(len(names), maxObjects)])
	lines[0] = count + strings.TrimPrefix(lines[0], verb)
	return lines
}
