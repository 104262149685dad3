package facts

import (
	"fmt"
	"io/fs"
	"os"
	"slices"
	"time"
)

// Grounds are what some facts rest on, in a form that outlives the process.
type Grounds struct {
	Until time.Time
	Files []Look
}

// A Look is how a file was.
type Look struct {
	Path, State string
	Entries     bool // of a folder count too
}

func look(path string, info fs.FileInfo, entries bool) Look {
	l := Look{Path: path, Entries: entries}
	if info != nil && info.IsDir() && !entries {
		l.State = info.Mode().String()
	} else if info != nil {
		l.State = fmt.Sprint(info.Mode(), info.Size(), info.ModTime().UnixNano())
	}
	return l
}

func lookAt(path string, entries bool) Look {
	info, _ := os.Stat(path) // that there is none is a state too
	return look(path, info, entries)
}

// Watch adds files as they are now.
func (g *Grounds) Watch(paths ...string) {
	for _, path := range paths {
		g.Files = append(g.Files, lookAt(path, true))
	}
}

// Include adds those of all the results that a set has.
func (g *Grounds) Include(s *Set) {
	all := &result{expires: g.Until}
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, slot := range s.slots {
		for _, r := range slot.results {
			all.include(r)
		}
	}
	for _, stamp := range all.stamps {
		g.Files = append(g.Files, look(stamp.path, stamp.info, stamp.entries))
	}
	g.Until = all.expires
}

// Hold reports whether the facts would still be the same.
func (g Grounds) Hold() bool {
	return time.Now().Before(g.Until) && !slices.ContainsFunc(g.Files, func(l Look) bool { return l != lookAt(l.Path, l.Entries) })
}
