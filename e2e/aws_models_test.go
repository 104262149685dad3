//go:build real && linux

package e2e

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// An awsModel is the CLI's own description of one service.
type awsModel struct {
	Operations map[string]struct{ Output awsMember }
	Shapes     map[string]awsShape
}

type awsMember struct{ Shape, Documentation string }

type awsShape struct {
	Type                string
	Sensitive, Document bool
	Enum                []string
	Members             map[string]awsMember
	Member, Key, Value  awsMember // of a list, and of a map
}

// awsModelFiles returns the installed models by the names of their commands.
func awsModelFiles(t *testing.T) map[string]string {
	program, err := exec.LookPath("aws")
	must(t, err)
	program, err = filepath.EvalSymlinks(program)
	must(t, err)
	files := map[string]string{}
	for _, folder := range []string{".", "../lib/python*/*-packages"} {
		found, _ := filepath.Glob(filepath.Join(filepath.Dir(program), folder, "awscli/botocore/data/*/*/service-2.json"))
		for _, file := range found { // the latest version comes last
			files[filepath.Base(filepath.Dir(filepath.Dir(file)))] = file
		}
	}
	if len(files) == 0 {
		t.Fatalf("no models belong to %s", program)
	}
	for model, command := range map[string]string{"s3": "s3api", "config": "configservice", "codedeploy": "deploy"} {
		files[command] = files[model]
		delete(files, model)
	}
	return files
}

func readAwsModel(t *testing.T, file string) (m awsModel) {
	text, err := os.ReadFile(file)
	must(t, err)
	must(t, json.Unmarshal(text, &m))
	return m
}

// outputOf returns the shape of a command's reply.
func (m awsModel) outputOf(command string) (shape string, found bool) {
	for name, operation := range m.Operations {
		if strings.EqualFold(name, strings.ReplaceAll(command, "-", "")) {
			return operation.Output.Shape, true
		}
	}
	return "", false
}

// An awsReply makes up one reply, with a secret in each place and nothing else in it.
type awsReply struct {
	*planting
	awsModel
	service, command string
	entered          map[string]bool
}

// plantedReply returns the JSON that aws would print for a command, or "" if it has no place for a secret.
func (p *planting) plantedReply(m awsModel, service, command string) string {
	shape, _ := m.outputOf(command)
	reply := awsReply{p, m, service, command, map[string]bool{}}.make(awsPlace{service: service}, shape)
	if reply == nil {
		return ""
	}
	text, err := json.MarshalIndent(reply, "", "    ")
	must(p.t, err)
	return string(text) + "\n"
}

// secret plants a new one. A shape may stand under several members, and its later places get primes.
func (r awsReply) secret(at awsPlace, kind string) string {
	place := at.String() + " (" + kind + ")"
	for r.secrets[place] != "" {
		place += "'"
	}
	r.secrets[place] = wordLike(fmt.Sprint(r.command, place))
	return r.secrets[place]
}

// wordLike makes a password such as a person chooses. It does not look random, so only its place can give it away.
func wordLike(seed string) (password string) {
	const consonants, vowels = "bdfgklmnprstvz", "aeiou"
	sum := sha256.Sum256([]byte(seed))
	for _, b := range sum[:7] {
		password += string([]byte{consonants[int(b)%len(consonants)], vowels[int(b)/len(consonants)%len(vowels)]})
	}
	return password + fmt.Sprint(10+sum[7]%90)
}

func (r awsReply) make(at awsPlace, name string) any {
	shape := r.Shapes[name]
	at.sensitive = at.sensitive || shape.Sensitive
	switch {
	case shape.Document:
		return object{"db": object{"password": r.secret(at, "document")}}
	case shape.Type == "structure":
		return r.structure(at, name)
	case shape.Type == "map":
		return r.mapping(at, shape)
	case shape.Type == "list" && r.isText(shape.Member.Shape) && argumentsName.MatchString(at.member):
		return []string{"migrate", "--password", r.secret(at, "arguments")}
	case shape.Type == "list":
		if item := r.make(at, shape.Member.Shape); item != nil {
			return []any{item}
		}
	case shape.Type == "blob":
		if text := r.text(at); text != "" {
			return inBase64(text)
		}
	case r.isText(name):
		if text := r.text(at); text != "" {
			return text
		}
	}
	return nil
}

func (r awsReply) isText(shape string) bool {
	return r.Shapes[shape].Type == "string" && r.Shapes[shape].Enum == nil
}

func (r awsReply) structure(at awsPlace, name string) any {
	if r.entered[at.member+" "+name] {
		return nil
	}
	r.entered[at.member+" "+name] = true
	members, made := r.Shapes[name].Members, object{}
	place := func(member string) awsPlace {
		return awsPlace{service: r.service, shape: name, member: member, about: members[member].Documentation}
	}
	for member, its := range members {
		if label := r.labelBeside(members, member); label != "" && r.takesText(its.Shape) {
			made[label], made[member] = "DB_PASSWORD", r.holding(its.Shape, r.secret(place(member), "pair"))
		}
	}
	for _, member := range slices.Sorted(maps.Keys(members)) {
		if made[member] != nil {
			continue
		}
		if value := r.make(place(member), members[member].Shape); value != nil {
			made[member] = value
		}
	}
	if len(made) == 0 {
		return nil
	}
	return made
}

var (
	valueName = regexp.MustCompile(`(?i)^(.*?)(values?|stringvalue)$`)
	labelName = regexp.MustCompile(`(?i)^(.*?)(name|key)$`)
)

// labelBeside returns the member that says what a member such as Value or ParameterValue is the value of.
func (r awsReply) labelBeside(members map[string]awsMember, member string) (label string) {
	value := valueName.FindStringSubmatch(member)
	if value == nil {
		return ""
	}
	for _, other := range slices.Sorted(maps.Keys(members)) {
		name := labelName.FindStringSubmatch(other)
		switch {
		case name == nil || !r.isText(members[other].Shape):
		case strings.EqualFold(name[1], value[1]):
			return other
		case label == "" && qualifier.MatchString(name[1]) && qualifier.MatchString(value[1]):
			label = other
		}
	}
	return label
}

var qualifier = regexp.MustCompile(`(?i)^(|option|parameter|property|variable|attribute|default|resolved|current|string)$`)

func (r awsReply) takesText(shape string) bool { return r.holding(shape, "") != nil }

// holding returns a text as a shape has it: alone, in a list, or in the member of a structure that is for a value.
func (r awsReply) holding(name, text string) any {
	shape := r.Shapes[name]
	switch {
	case r.isText(name):
		return text
	case shape.Type == "list" && r.isText(shape.Member.Shape):
		return []string{text}
	}
	for _, member := range slices.Sorted(maps.Keys(shape.Members)) {
		if scalarName.MatchString(member) && r.isText(shape.Members[member].Shape) {
			return object{member: text}
		}
	}
	return nil
}

var scalarName = regexp.MustCompile(`(?i)^(s|value|string|stringValue|defaultValue)$`)

func (r awsReply) mapping(at awsPlace, shape awsShape) any {
	keys := r.Shapes[shape.Key.Shape].Enum
	if !r.takesText(shape.Value.Shape) {
		if value := r.make(awsPlace{service: r.service, shape: at.shape, member: at.member + "Entry"}, shape.Value.Shape); value != nil {
			return object{append(keys, "first")[0]: value}
		}
		return nil
	}
	if keys == nil {
		return object{"DB_PASSWORD": r.holding(shape.Value.Shape, r.secret(at, "map"))}
	}
	made := object{}
	for _, key := range keys {
		if inner := (awsPlace{service: r.service, shape: at.member, member: key}); inner.isSecret() {
			made[key] = r.holding(shape.Value.Shape, r.secret(inner, "whole"))
		}
	}
	if len(made) == 0 {
		return nil
	}
	return made
}

// text returns a secret, a text of the member's kind with a secret in it, or "".
func (r awsReply) text(at awsPlace) string {
	script := func(kind string) string { return "#!/bin/sh\nexport DB_PASSWORD=" + r.secret(at, kind) + "\n" }
	switch name := at.member; {
	case at.isSecret():
		return r.secret(at, "whole")
	case userDataName.MatchString(name) && len(r.secrets)%2 == 0:
		return inBase64(script("base64"))
	case userDataName.MatchString(name):
		return inBase64(gzipped(script("gzip")))
	case linkName.MatchString(name) && signed.MatchString(name+at.about):
		return "https://files.example/a.zip?X-Amz-Expires=600&X-Amz-Signature=" + r.secret(at, "link")
	case addressName.MatchString(name):
		return "https://app:" + r.secret(at, "address") + "@db.example/app"
	case scriptName.MatchString(name):
		return script("script")
	case documentName.MatchString(name):
		return `{"db": {"host": "db", "password": "` + r.secret(at, "document") + `"}}`
	case at.sensitive:
		return "login failed with DB_PASSWORD=" + r.secret(at, "text")
	}
	return ""
}
