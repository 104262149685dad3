package facts

import (
	"archive/zip"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
)

// Unzip returns the first file with this name in a zip archive.
func Unzip(archive, name string) (string, error) {
	reader, err := zip.NewReader(strings.NewReader(archive), int64(len(archive)))
	if err != nil {
		return "", err
	}
	i := slices.IndexFunc(reader.File, func(f *zip.File) bool { return f.Name == name })
	if i < 0 {
		return "", fmt.Errorf("the archive has no file %s", name)
	}
	file, err := reader.File[i].Open()
	if err != nil {
		return "", err
	}
	data, err := io.ReadAll(io.LimitReader(file, maxInstalled+1))
	if len(data) > maxInstalled {
		return "", fmt.Errorf("%s is larger than %d MB", name, maxInstalled>>20)
	}
	return string(data), err
}

// A Field is one value in a protobuf message.
type Field struct {
	IsVarint bool
	Varint   uint64
	Bytes    string // of any other kind
}

// A Message has the values of each of a protobuf message's fields, by number.
type Message map[uint64][]Field

// Last returns the value that counts for a field that does not repeat, or the zero value.
func (m Message) Last(number uint64) Field {
	if values := m[number]; len(values) > 0 {
		return values[len(values)-1]
	}
	return Field{}
}

// Inner returns the message that a field holds. If it is given twice the two are merged, as protobuf says.
func (m Message) Inner(number uint64) (Message, error) {
	var data strings.Builder
	for _, value := range m[number] {
		data.WriteString(value.Bytes)
	}
	return Protobuf(data.String())
}

// Protobuf reads a message without its schema.
func Protobuf(data string) (Message, error) {
	const varint, fixed64, delimited, fixed32 = 0, 1, 2, 5
	message := Message{}
	for r := strings.NewReader(data); r.Len() > 0; {
		tag, err := binary.ReadUvarint(r)
		var field Field
		var size uint64
		switch kind := tag & 7; {
		case err != nil:
		case kind == varint:
			field.IsVarint = true
			field.Varint, err = binary.ReadUvarint(r)
		case kind == fixed64:
			size = 8
		case kind == delimited:
			size, err = binary.ReadUvarint(r)
		case kind == fixed32:
			size = 4
		default:
			err = errors.ErrUnsupported
		}
		if err != nil || size > uint64(r.Len()) {
			return nil, errors.New("it is not a protobuf message")
		}
		rest := data[len(data)-r.Len():]
		field.Bytes = rest[:size]
		r.Reset(rest[size:])
		message[tag>>3] = append(message[tag>>3], field)
	}
	return message, nil
}

func unzip(archive string, args []any) ([]any, error) {
	text, err := Unzip(archive, fmt.Sprint(args[0]))
	return []any{text}, err
}

// protobuf gives each value of a message's field: a varint as a number, and any other as its bytes.
func protobuf(data string, args []any) (values []any, err error) {
	number, ok := args[0].(int)
	if !ok {
		return nil, errors.New("protobuf takes the number of a field")
	}
	message, err := Protobuf(data)
	for _, field := range message[uint64(number)] {
		if field.IsVarint {
			values = append(values, int(field.Varint))
		} else {
			values = append(values, field.Bytes)
		}
	}
	return values, err
}
