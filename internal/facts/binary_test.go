package facts

import (
	"archive/zip"
	"encoding/binary"
	"io"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/cligate/cligate/internal/environ"
)

func TestJQReadsAMessageInAnArchive(t *testing.T) {
	var archive strings.Builder
	writer := zip.NewWriter(&archive)
	file, _ := writer.Create("message")
	_, _ = io.WriteString(file, "\x08\x96\x01"+"\x12\x02hi"+"\x12\x03you")
	if err := writer.Close(); err != nil {
		t.Fatal(err)
	}
	set := Set{Env: environ.Env{"ARCHIVE=" + archive.String()}, Programs: map[string]string{
		"fields":  `$ENV.ARCHIVE | unzip("message") | protobuf(1), protobuf(2), protobuf(3)`,
		"missing": `$ENV.ARCHIVE | unzip("other")`,
	}}
	if got, err := set.Values("fields", nil); err != nil || !slices.Equal(got, []string{"150", "hi", "you"}) {
		t.Errorf("got %q, %v", got, err)
	}
	if got, err := set.Values("missing", nil); err == nil {
		t.Errorf("a missing file gave %q", got)
	}
}

// What was read is written again and must read the same. Without its last byte it is no message.
func FuzzProtobuf(f *testing.F) {
	for _, seed := range []string{
		"", "\x08\x96\x01", "\x12\x02hi\x12\x00", "\x0912345678\x151234", "\x12\xff\xff\xff\xff\xff\xff\xff\xff\xff\x01", "\x0b",
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, data string) {
		message, err := Protobuf(data)
		if err != nil || data == "" {
			return
		}
		var written []byte
		for number, fields := range message {
			for _, field := range fields {
				if field.IsVarint {
					written = binary.AppendUvarint(binary.AppendUvarint(written, number<<3), field.Varint)
				} else {
					written = binary.AppendUvarint(binary.AppendUvarint(written, number<<3|2), uint64(len(field.Bytes)))
					written = append(written, field.Bytes...)
				}
			}
		}
		if again, err := Protobuf(string(written)); err != nil || !reflect.DeepEqual(again, message) {
			t.Errorf("%v became %v, %v", message, again, err)
		}
		if cut, err := Protobuf(data[:len(data)-1]); err == nil {
			t.Errorf("a message that was cut short gave %v", cut)
		}
	})
}
