// Package redact keeps secrets out of a program's output.
//
// Call [New] with the credentials that are known ([FromEnv] finds those in an
// environment) and send the output through [Redactor.Writer]. It masks them in
// their usual encodings, and masks other secrets by their shape or their label.
// [Locate] finds values that are secret because of where they stand in a document.
// A [Memory] masks again, wherever they stand, the values that those two have found.
//
// # How the parts fit
//
// A secret is found in four ways. Each yields spans of the text, which are then replaced by [Mask].
//
//	by value      one of the known credentials
//	by shape      ghp_…, a private key, the password in a URL
//	by label      DB_PASSWORD=…
//	by structure  the data of a Kubernetes Secret
//
// The first three work on a stream and parse nothing. The fourth needs the whole text, and parses it.
// docs/redaction.md says what each masks, and testdata/labels.txt has examples of labels.
//
// All output passes through here, so each search first rules out most of a text by a quick look at
// samples of it. Those loops are in squeeze.go, sample.go, anchors.go and codes.go. Run the benchmarks
// if you change one.
//
// # The stream
//
// Start reading at writer.go and search.go.
//
//	redact.go, memory.go, env.go   what callers use
//	writer.go                      cuts the stream into windows, and writes the masks
//	search.go                      runs the three searches on one window
//	layer.go, unescape.go          undo escapes, so that the search can run again
//	encoded.go, codes.go           the same for base64 and hex
//	blob.go                        the same for gzip
//	span.go, bytes.go, classes.go  the small steps that all files use
//
// By value:
//
//	forms.go, needle.go            turn a secret into needles, one for each way to write it
//	known.go, index.go             keep the needles
//	squeeze.go                     takes the white space out of a text
//	sample.go                      finds the needles in that
//
// By shape:
//
//	anchors.go, pass.go            find where any shape or label starts, and call its reader
//	shapes.go                      lists the shapes, and reads tokens
//	keys.go, url.go, header.go     read the others
//
// By label:
//
//	label.go                       finds a name, and tries each form that its value can have
//	names.go                       says how secret a name looks
//	judge.go, values.go            say whether a value is a secret under that name
//	assignment.go                  password: x, which it hands to one of the next five
//	quoted.go, bare.go, block.go   in quotes, without them, over several lines
//	nested.go, element.go          under the key, in XML
//	expression.go                  tells a bare value from source code
//	pair.go                        name: PASSWORD beside value: x
//	option.go, position.go         --password x, login("ann", "x")
//	table.go, spaced.go            a column or a cell, PASSWORD x
//	sentence.go                    the password for root is: x
//	segment.go                     a document inside a string
//	margin.go                      the indentation of lines that have a prefix
//
// # Structures
//
// Start reading at locate.go and walk.go.
//
//	structure.go, rule.go          what a pack declares, and the same made ready for use
//	wellknown.go                   the structures that are tried on any output
//	locate.go                      hands each rule to the reader of its kind
//	lines.go, diff.go              read text output, and unified diffs
//	prefixes.go                    takes a diff's marks and a log's prefixes off a document
//	parse.go, yaml.go, flow.go     parse JSON and YAML, also if broken or cut off
//	tree.go, scalar.go             read what was parsed
//	walk.go, keyset.go             try each rule on each object
//	mask.go, scan.go, marks.go     mask what a rule leads to
//	unreadable.go                  withholds what did not parse and may hold a secret
package redact
