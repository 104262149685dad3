package line

import (
	"slices"
	"strings"
	"unicode/utf8"
)

// What only running can give stands in a text as one character of a private plane. It says where the value comes from.
const (
	firstMark     = 0x100000
	inheritedMark = string(rune(firstMark))     // a variable of the shell that will run the line
	secretMark    = string(rune(firstMark + 1)) // such a variable that holds a secret
	firstCommand  = firstMark + 2
)

// Guess stands for an unknown value in a command that is to be judged. It is as harmless a name, path or number as any.
const Guess = "1000001"

func isMark(r rune) bool { return r >= firstMark }

func markOf(id int) string { return string(rune(firstCommand + id)) }

// marksIn returns each mark in the texts once.
func marksIn(texts ...string) (marks string) {
	for _, text := range texts {
		if strings.IndexByte(text, inheritedMark[0]) < 0 { // every mark begins with this byte
			continue
		}
		for _, r := range text {
			if isMark(r) && !strings.ContainsRune(marks, r) {
				marks += string(r)
			}
		}
	}
	return marks
}

// withMarks appends to a text each of the marks that it lacks.
func withMarks(text, marks string) string {
	for _, mark := range marksIn(marks) {
		if !strings.ContainsRune(text, mark) {
			text += string(mark)
		}
	}
	return text
}

func (c Command) allMarks() string {
	texts := slices.Concat(c.Argv, c.Env, []string{c.marks})
	if c.Stdin != nil && c.Direct {
		texts = append(texts, c.Stdin.Masked)
	}
	return marksIn(texts...)
}

// Open reports whether the command rests on a value that only running can give.
func (c Command) Open() bool { return c.allMarks() != "" }

// Uses returns the ID of each command whose output it rests on.
func (c Command) Uses() (ids []int) {
	for _, r := range c.allMarks() {
		if r >= firstCommand {
			ids = append(ids, int(r-firstCommand))
		}
	}
	return ids
}

// PipedFrom returns the ID of the command whose unknown output is all of its input, and else -1.
func (c Command) PipedFrom() int {
	if c.Stdin != nil && c.Direct {
		if r, size := utf8.DecodeRuneInString(c.Stdin.Masked); size == len(c.Stdin.Masked) && r >= firstCommand {
			return int(r - firstCommand)
		}
	}
	return -1
}

// GetsSecret reports whether a secret variable is in its arguments or its input.
func (c Command) GetsSecret() bool {
	return slices.ContainsFunc(c.Argv, HoldsSecret) || c.Stdin != nil && HoldsSecret(c.Stdin.Masked)
}

// HoldsSecret reports whether a secret variable is in a text.
func HoldsSecret(text string) bool { return strings.Contains(text, secretMark) }

// Guessed returns the command with a Guess for each unknown value. Input that is unknown is empty.
func (c Command) Guessed() Command {
	c.Argv, c.Env = guessed(c.Argv), guessed(c.Env)
	if c.Stdin != nil && marksIn(c.Stdin.Masked) != "" {
		known := strings.Map(func(r rune) rune {
			if isMark(r) {
				return -1
			}
			return r
		}, c.Stdin.Masked)
		c.Stdin = &Text{Masked: known}
	}
	return c
}

func guessed(words []string) []string {
	words = slices.Clone(words)
	for _, mark := range marksIn(words...) {
		for i := range words {
			words[i] = strings.ReplaceAll(words[i], string(mark), Guess)
		}
	}
	return words
}
