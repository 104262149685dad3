package workspace

// Unlabels reports whether the command's output can be masked only by running it: a template takes values from their names.
func (p *Plan) Unlabels() bool { return p.plain != nil }
