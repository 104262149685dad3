package git

import (
	"bufio"
	"io"
	"path"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/cligate/cligate/internal/facts"
	"github.com/cligate/cligate/redact"
)

const (
	maxSources = 2000 // versions of files for one command
	perProbe   = 100
)

// sources gives the whole of each file of settings that the output shows a part of. A hunk or a match
// often lacks the line that says that the file is a Secret, or the name of a value.
func sources(s *facts.Scope) ([]string, error) {
	var shown quotedFiles
	switch operands := s.Operands(); {
	case s.Is("{blame,annotate}"):
		for _, file := range operands {
			shown.addPath("", file)
			for _, revision := range append([]string{"HEAD"}, operands[:len(operands)-1]...) {
				shown.addPath(revision[strings.LastIndex(revision, "..")+1:]+":", file)
			}
		}
	case s.Is("grep") && len(s.Option("-h")) > 0:
		names, _, _ := s.Run(facts.Probe{Args: s.ArgvWith("--files-with-matches")})
		shown.addMatches(strings.NewReader(names))
	case s.Is("grep"):
		shown.addMatches(s.Output())
	case s.Is("{show,cat-file}") && len(operands) > 0:
		for _, object := range operands {
			if revision, name, ok := strings.Cut(object, ":"); ok {
				shown.addPath(revision+":", name)
			}
		}
		shown.addPatches(s.Output())
	case s.Is("{diff*,show,log,whatchanged,format-patch,range-diff,reflog,am,rebase}", "{stash,reflog} {show,list}"), len(s.Option("--verbose")) > 0:
		shown.addPatches(s.Output())
	}
	if len(shown.paths)+len(shown.objects) == 0 {
		return nil, nil
	}
	return shown.read(s)
}

// holdsSettings goes by a file's name.
func holdsSettings(name string) bool {
	base := strings.ToLower(path.Base(name))
	switch path.Ext(base) {
	case ".yaml", ".yml", ".json":
		return !strings.Contains(base, "lock")
	case ".env", ".tfstate", ".backup", ".tfvars", ".tf", ".ini", ".toml", ".properties", ".conf", ".cfg", ".pem", ".key", ".xml",
		".csv", ".tsv", ".sql", ".plist":
		return true
	}
	return strings.HasPrefix(base, ".env") || isBareSecret(name)
}

// isBareSecret reports whether a file with this name would hold secrets with no label, as master.key and secrets/db_password.txt do.
func isBareSecret(name string) bool {
	base := path.Base(name)
	switch extension := path.Ext(base); {
	case extension == ".key", extension == ".secret", base == "userlist.txt":
		return true
	case extension == "", extension == ".txt", extension == base:
		return redact.PlainlySecret(strings.TrimSuffix(base, ".txt")) || base == ".pgpass"
	}
	return false
}

// labelled says of the last word on each line of such a file that it is a password.
func labelled(name, text string) string {
	if !isBareSecret(name) || len(text) > 4096 || strings.Contains(text, "-----") {
		return text
	}
	for line := range strings.Lines(text) {
		words := strings.FieldsFunc(line, func(r rune) bool { return r <= ' ' || r == ':' || r == '"' })
		if len(words) > 0 && len(strings.Fields(line)) <= 2 && line[0] != '#' {
			text += "\nPASSWORD=" + words[len(words)-1]
		}
	}
	return text
}

// quotedFiles are the files of settings that some output quotes.
type quotedFiles struct {
	paths   []string          // in the work tree, from the command's folder or from the top
	objects []string          // as git names them
	names   map[string]string // of the file that each one is
}

func (f *quotedFiles) add(list *[]string, item, name string) {
	if f.names == nil {
		f.names = map[string]string{}
	}
	if f.names[item] == "" && len(f.names) < maxSources && !strings.ContainsAny(item, "\r\n") {
		f.names[item], *list = name, append(*list, item)
	}
}

// addPath adds a file of a revision, which ends in a colon, or else of the work tree and the index.
func (f *quotedFiles) addPath(revision, name string) {
	if !holdsSettings(name) {
		return
	}
	if revision == "" {
		f.add(&f.paths, name, name)
		revision = ":"
	}
	revision = strings.TrimPrefix(revision, ".")
	f.add(&f.objects, revision+name, name)
	if !strings.HasPrefix(name, "../") { // git would stop at a path that leaves the repository
		f.add(&f.objects, revision+"./"+name, name)
	}
}

// addPatches reads the heads of a diff's files.
func (f *quotedFiles) addPatches(output io.Reader) {
	wanted, file := false, ""
	eachLine(output, func(line string) {
		line = strings.TrimLeft(line, "| ") // of a graph
		if names, ok := strings.CutPrefix(line, "diff --"); ok {
			file = strings.TrimSuffix(names, `"`)
			wanted = holdsSettings(file)
		} else if versions, ok := strings.CutPrefix(line, "index "); ok && wanted {
			versions, _, _ = strings.Cut(versions, " ")
			for id := range strings.FieldsFuncSeq(versions, func(r rune) bool { return r == '.' || r == ',' }) {
				f.add(&f.objects, id, file)
			}
		} else if name, ok := strings.CutPrefix(line, "+++ "); ok && wanted {
			name = strings.Trim(name, "\"\t")
			_, bare, _ := strings.Cut(name, "/")
			f.addPath("", name)
			f.addPath("", bare)
		}
	})
}

// addMatches reads the names before a search's lines, as FILE:, FILE- or REVISION:FILE:, or alone on a line.
func (f *quotedFiles) addMatches(output io.Reader) {
	last := "\n"
	eachLine(output, func(line string) {
		if strings.HasPrefix(line, last) {
			return
		}
		for end := range min(len(line), 300) + 1 {
			if end < len(line) && !strings.ContainsRune(":-=\x00", rune(line[end])) || !holdsSettings(line[:end]) {
				continue
			}
			colon := strings.IndexByte(line[:end], ':')
			f.addPath(line[:colon+1], line[colon+1:end])
			last = line[:end] + ":"
			return
		}
	})
}

// eachLine gives only the start of a long line.
func eachLine(r io.Reader, visit func(string)) {
	lines := bufio.NewReader(r)
	for continued := false; ; {
		line, more, err := lines.ReadLine()
		if err != nil {
			return
		}
		if !continued {
			visit(redact.WithoutColours(string(line)))
		}
		continued = more
	}
}

func (f *quotedFiles) read(s *facts.Scope) (texts []string, _ error) {
	r, err := current(s)
	if err != nil {
		return nil, err
	}
	for _, name := range f.paths {
		for _, file := range slices.Compact([]string{s.Abs(name), filepath.Join(r.base(), name)}) {
			if text, found, _ := s.Read(file); found {
				texts = append(texts, labelled(name, text))
			}
		}
	}
	for objects := range slices.Chunk(f.objects, perProbe) {
		probe := r.offline("cat-file", "--batch")
		probe.Input = strings.Join(objects, "\n") + "\n"
		batch, _, _ := s.Run(probe) // what is missing or too large is passed over
		for i, text := range blobsIn(batch) {
			texts = append(texts, labelled(f.names[objects[min(i, len(objects)-1)]], text))
		}
	}
	slices.Sort(texts)
	return slices.Compact(texts), nil
}

// blobsIn splits the answer of `cat-file --batch`. An object that is missing has an empty text.
func blobsIn(batch string) (texts []string) {
	for batch != "" {
		var head string
		head, batch, _ = strings.Cut(batch, "\n")
		fields := strings.Fields(head)
		if len(fields) != 3 {
			texts = append(texts, "")
			continue
		}
		if size, err := strconv.Atoi(fields[2]); err == nil && size < len(batch) {
			texts, batch = append(texts, batch[:size]), batch[size+1:]
		}
	}
	return texts
}
