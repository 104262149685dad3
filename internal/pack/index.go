package pack

import (
	"hash/crc32"
)

// An Index has the shipped YAML files decoded already, which spares each process most of its start. It leaves out
// the rules' examples, and a list of rules is a File with only Rules. For a file that it lacks, decoded is nil.
type Index func(file string) (checksum uint32, decoded func() File)

// Checksum ties an entry of an [Index] to the text that it was made from, so that a stale one is only slower.
func Checksum(text []byte) uint32 { return crc32.ChecksumIEEE(text) }

// indexed returns a file from the index, if that has it as it is now.
func (l Library) indexed(file string, text []byte) (File, bool) {
	if l.Index == nil {
		return File{}, false
	}
	checksum, decoded := l.Index(file)
	if decoded == nil || checksum != Checksum(text) {
		return File{}, false
	}
	return decoded(), true
}
