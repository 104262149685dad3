package redact

// This file sorts bytes into classes. A class is a func(byte) bool, which the functions of bytes.go take.

// The kinds of bytes that names and values are made of.
const (
	upper = 1 << iota
	lower
	digit
	underscore
	dash
	dot
	slashOrPlus
)

// classes has the kind of each byte, or 0.
var classes = func() (of [256]uint8) {
	for c := range byte(26) {
		of['A'+c], of['a'+c] = upper, lower
	}
	for c := range byte(10) {
		of['0'+c] = digit
	}
	of['_'], of['-'], of['.'] = underscore, dash, dot
	of['/'], of['+'] = slashOrPlus, slashOrPlus
	return of
}()

func isUpper(c byte) bool   { return 'A' <= c && c <= 'Z' }
func isLower(c byte) bool   { return 'a' <= c && c <= 'z' }
func isDigit(c byte) bool   { return '0' <= c && c <= '9' }
func isLetter(c byte) bool  { return classes[c]&(upper|lower) != 0 }
func isAlnum(c byte) bool   { return classes[c]&(upper|lower|digit) != 0 }
func isDot(c byte) bool     { return c == '.' }
func isBlank(c byte) bool   { return c == ' ' || c == '\t' }
func isSpace(c byte) bool   { return c == ' ' || '\t' <= c && c <= '\r' }
func isVisible(c byte) bool { return c > ' ' }
func isText(c byte) bool    { return ' ' <= c && c <= '~' || c == '\n' || c == '\r' || c == '\t' }

// isQuote counts the backslash too, since a quote inside a string is written \".
func isQuote(c byte) bool { return c == '"' || c == '\'' || c == '\\' }

func inConstant(c byte) bool { return classes[c]&(upper|underscore) != 0 }                              // DB_USER
func inWord(c byte) bool     { return classes[c]&(upper|lower|digit|underscore) != 0 }                  // db_user2
func inToken(c byte) bool    { return classes[c]&(upper|lower|digit|underscore|dash) != 0 }             // db-user_2
func inDotted(c byte) bool   { return classes[c]&(upper|lower|digit|underscore|dash|dot) != 0 }         // spring.db-user_2
func inBase64(c byte) bool   { return classes[c]&(upper|lower|digit|underscore|dash|slashOrPlus) != 0 } // both alphabets
func inPath(c byte) bool     { return inDotted(c) || c == '/' }                                         // example.com/db-user

// inWrapped is for base64 that is padded and broken into lines, perhaps inside a string.
func inWrapped(c byte) bool { return inBase64(c) || isSpace(c) || c == '=' || c == '\\' }

// caseBit is all that tells a small letter from its capital.
const caseBit = 'a' - 'A'

// toLower takes only letters.
func toLower(letter byte) byte { return letter | caseBit }

// in reports whether c is one of the bytes of set.
func in(set string, c byte) bool {
	for i := range len(set) {
		if set[i] == c {
			return true
		}
	}
	return false
}

// looksRandom tells generated text from words. Generated text often changes between digits and letters,
// or from a small letter to a capital: Vt3kQ9xZ does so six times, and getDatabasePassword twice.
func looksRandom[T string | []byte](b T) bool {
	const bytesPerChange = 6 // at most
	changes := 0
	for i := 1; i < len(b); i++ {
		prev, c := b[i-1], b[i]
		if isLower(prev) && isUpper(c) || isDigit(prev) && isLetter(c) || isLetter(prev) && isDigit(c) {
			changes++
		}
	}
	return changes > 0 && changes*bytesPerChange >= len(b)
}
