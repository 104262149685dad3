package fold

import (
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
)

// ownPassword returns the password that cligate keeps for an account, and makes it up the first time.
func ownPassword(stateDir, server, email string) (string, error) {
	if stateDir == "" {
		return "", errors.New("there is no home folder")
	}
	account := sha256.Sum256([]byte(server + " " + email))
	file := filepath.Join(stateDir, "fold", hex.EncodeToString(account[:12]))
	password, err := os.ReadFile(file)
	if !errors.Is(err, fs.ErrNotExist) {
		return string(password), err
	}
	const eachKind = "Cg7-" // of character, for a runtime that asks for them
	if err := createOnce(file, eachKind+rand.Text()); err != nil {
		return "", err
	}
	password, err = os.ReadFile(file)
	return string(password), err
}

// createOnce writes a private file whole, unless another server gets there first.
func createOnce(file, text string) error {
	if err := os.MkdirAll(filepath.Dir(file), 0o700); err != nil {
		return err
	}
	draft, err := os.CreateTemp(filepath.Dir(file), "new-")
	if err != nil {
		return err
	}
	defer func() { _ = os.Remove(draft.Name()) }()
	_, err = draft.WriteString(text)
	if err := errors.Join(err, draft.Sync(), draft.Close()); err != nil {
		return err
	}
	if err := os.Link(draft.Name(), file); !errors.Is(err, fs.ErrExist) {
		return err
	}
	return nil
}
