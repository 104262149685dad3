package learn

// For returns a shelf for another session of the same CLI. All that the two load from the pack, they load once.
func (s *Shelf) For(source Source) *Shelf {
	return &Shelf{
		Source: source, name: s.name, first: s.index,
		folders: s.folders, guides: s.guides, commands: s.commands, examples: s.examples, errors: s.errors, own: s.own,
	}
}
