package learn

import (
	"bytes"
	"encoding/gob"
	"os"
	"path/filepath"

	"github.com/natefinch/atomic"
)

// This file chooses the index that a search uses, and keeps a large one on disk.

func (s *Shelf) index() (*index, error) {
	if x := s.helped.Load(); x != nil {
		return x, nil
	}
	return s.first()
}

func (s *Shelf) firstIndex() (*index, error) {
	kept := s.keptIndex()
	var help map[string]string
	if s.Help != nil && (kept == nil || !kept.HasHelp) {
		help = s.Help(func(help map[string]string) {
			if x, err := s.renewIndex(help); err == nil {
				s.helped.Store(x)
			}
		})
	}
	if kept != nil && help == nil {
		return kept, nil
	}
	return s.renewIndex(help)
}

func (s *Shelf) renewIndex(help map[string]string) (*index, error) {
	x, err := s.newIndex(help)
	if err == nil && len(x.Topics) > smallTable {
		x.HasHelp = help != nil
		s.keep(x)
	}
	return x, err
}

// keptIndex returns nil if there is none, or it cannot be read.
func (s *Shelf) keptIndex() *index {
	if s.IndexFile == nil {
		return nil
	}
	x := &index{reads: s.Policy.Reads}
	data, err := os.ReadFile(s.IndexFile())
	if err != nil || gob.NewDecoder(bytes.NewReader(data)).Decode(x) != nil {
		return nil
	}
	if x.guides, err = s.guides(); err != nil {
		return nil
	}
	return x
}

// keep writes the index in place of any other in its folder. Search does without the file.
func (s *Shelf) keep(x *index) {
	if s.IndexFile == nil || s.IndexFile() == "" {
		return
	}
	var data bytes.Buffer
	if err := gob.NewEncoder(&data).Encode(x); err != nil {
		return
	}
	folder := filepath.Dir(s.IndexFile())
	_ = os.RemoveAll(folder)
	_ = os.MkdirAll(folder, 0o700)
	_ = atomic.WriteFile(s.IndexFile(), &data)
}
