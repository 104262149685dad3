package git

import (
	"io"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/cligate/cligate/internal/facts"
	"github.com/cligate/cligate/packs/internal/excerpt"
	"github.com/cligate/cligate/packs/internal/lists"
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
				end := revision[strings.LastIndex(revision, "..")+1:] // of a range; addPath drops the dot that is left
				shown.addPath(end+":", file)
			}
		}
	case s.Is("grep") && len(s.Option("-h")) > 0:
		names, _, _ := s.Repeat(s.ArgvWith("--files-with-matches")...)
		shown.addMatches(strings.NewReader(names))
	case s.Is("grep"):
		shown.addMatches(s.Output())
	case s.Is("{show,cat-file}"):
		input, _ := s.Input()
		for _, line := range strings.FieldsFunc(input, func(c rune) bool { return c == '\n' || c == '\r' || c == 0 }) {
			operands = append(operands, strings.TrimPrefix(line, "contents ")) // as --batch-command asks for an object
		}
		for _, object := range operands {
			if revision, name, ok := strings.Cut(object, ":"); ok {
				shown.addPath(revision+":", name)
			}
		}
		shown.addPatches(s.Output())
	case s.Is("{diff*,show,log,whatchanged,format-patch,range-diff,reflog,am,rebase}", "{stash,reflog} {show,list}"),
		len(s.Option("--verbose")) > 0:
		shown.addPatches(s.Output())
	}
	if len(shown.paths)+len(shown.objects) == 0 {
		return nil, nil
	}
	return shown.read(s)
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
		f.names[item] = name
		*list = append(*list, item)
	}
}

// addPath adds a file of a revision, which ends in a colon, or else of the work tree and the index.
func (f *quotedFiles) addPath(revision, name string) {
	if !excerpt.HoldsSettings(name) {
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
	excerpt.EachLine(output, func(line string) {
		line = strings.TrimLeft(line, "| ") // of a graph
		if names, ok := strings.CutPrefix(line, "diff --"); ok {
			file = strings.TrimSuffix(names, `"`)
			wanted = excerpt.HoldsSettings(file)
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
	excerpt.EachLine(output, func(line string) {
		if strings.HasPrefix(line, last) {
			return
		}
		for name := range excerpt.Heading(line) {
			colon := strings.IndexByte(name, ':')
			f.addPath(name[:colon+1], name[colon+1:])
			last = name + ":"
			return
		}
	})
}

func (f *quotedFiles) read(s *facts.Scope) (texts []string, _ error) {
	r, err := current(s)
	if err != nil {
		return nil, err
	}
	for _, name := range f.paths {
		for _, file := range slices.Compact([]string{s.Abs(name), filepath.Join(r.base(), name)}) {
			if text, found, _ := s.Read(file); found {
				texts = append(texts, excerpt.Labelled(name, text))
			}
		}
	}
	for objects := range slices.Chunk(f.objects, perProbe) {
		probe := r.offline("cat-file", "--batch")
		probe.Input = strings.Join(objects, "\n") + "\n"
		batch, _, _ := s.Run(probe) // what is missing or too large is passed over
		for i, text := range blobsIn(batch) {
			texts = append(texts, excerpt.Labelled(f.names[objects[min(i, len(objects)-1)]], text))
		}
	}
	return lists.Distinct(texts), nil
}

// blobsIn splits the answer of `cat-file --batch`. An object that is missing has an empty text, so that the others keep their places.
func blobsIn(batch string) (texts []string) {
	for batch != "" {
		var head string
		head, batch, _ = strings.Cut(batch, "\n")
		size, found := sizeIn(head)
		switch {
		case !found:
			texts = append(texts, "")
		case size < len(batch):
			texts = append(texts, batch[:size])
			batch = batch[size+1:]
		}
	}
	return texts
}

// sizeIn reads `ID TYPE SIZE`. The other head is `NAME missing`, where the name may hold blanks.
func sizeIn(head string) (size int, found bool) {
	words := strings.Fields(head)
	if len(words) != 3 {
		return 0, false
	}
	size, err := strconv.Atoi(words[2])
	return size, err == nil && size >= 0
}
