package sql

import (
	"slices"
	"strings"

	"github.com/cligate/cligate/redact"
)

// samples are the columns in which PostgreSQL's planner keeps values of any other column, the secret ones too.
const samples = "histogram_bounds most_common_vals most_common_elems stavalues1 stavalues2 stavalues3 stavalues4 stavalues5 stxdmcv stxdexpr"

// sampleTables are where the other planners do.
const sampleTables = "column_stats column_statistics sqlite_stat4"

// isSecret reports whether a column's name says that it holds secrets. Most that end in _key are those of an index.
func isSecret(name string) bool {
	key := lower(name)
	if name == strings.ToUpper(name) { // SQL in capitals says nothing about a name
		name = key
	}
	if Listed("authentication_string subconninfo conninfo rolpassword", key) || Listed(samples, key) {
		return true
	}
	if !redact.SecretName(name) || strings.HasPrefix(key, "is_") || strings.HasPrefix(key, "has_") {
		return false
	}
	for ending := range strings.FieldsSeq("changed set expired verified sent attempts updated _on lifetime history") {
		if strings.HasSuffix(key, ending) {
			return false
		}
	}
	return redact.PlainlySecret(name) || slices.ContainsFunc(strings.Fields("pass pwd secret token cred salt jwt api private connection"), func(part string) bool {
		return strings.Contains(key, part)
	})
}

// IsSecretColumn reports whether a column of a table holds secrets, by the two names.
func IsSecretColumn(table, column string) bool {
	return isSecret(column) || isSecret(strings.TrimSuffix(table, "s")) && isPayload(column)
}

// isPayload reports whether a column is where a table of secrets would have them.
func isPayload(name string) bool {
	return Listed("value val key hash key_hash hashed_key digest option_value meta_value setting_value config_value min_value max_value histogram sample", lower(name))
}

func (s *survey) isSecret(name string) bool {
	return isSecret(name) || s.holdsSecrets && isPayload(name)
}

// namesSecret reports whether the node at i stands for a secret's value: as a column, or as a key of JSON.
func (s *survey) namesSecret(n Nodes, i int) bool {
	node, before, after := n[i], n.At(i-1), n.At(i+1)
	switch node.Kind {
	case Word, Name, Variable:
		wholeRow := after.Is("::") && slices.Contains(s.aliases, node.Key) && !before.Is(".")
		return (s.isSecret(node.Value) || wholeRow) && !after.Is(".") && after.Kind != Group && !before.Is("as")
	case String:
		return (before.Is(">") || strings.HasPrefix(node.Value, "$.")) && isSecret(node.Value)
	}
	return false
}

// onlyTested reports whether no more comes of the value at i than yes or no.
func onlyTested(n Nodes, i int) bool {
	return n.At(i+1).Is("is", "isnull", "notnull", "=", "<", ">", "!", "~", "like", "ilike", "regexp", "in", "not", "between") || n.At(i-1).Is("=")
}

// reveals reports whether an expression's value may have a secret in it.
func (s *survey) reveals(n Nodes) bool {
	if isQuery(n) && n[0].Kind != Group {
		return slices.ContainsFunc(slices.Concat(selectLists(n)...), s.reveals)
	}
	for i, node := range n {
		counted := n.At(i-1).Is("count", "length", "char_length", "octet_length", "exists", "in", "filter", "over", "typeof", "pg_column_size")
		if (s.namesSecret(n, i) || !counted && s.reveals(node.Inner)) && !onlyTested(n, i) {
			return true
		}
	}
	return false
}

// typedSecrets returns the strings that a statement gives as a password, or puts into a secret column.
func (d *Dialect) typedSecrets(statement Nodes) (values []string) {
	take := func(n Nodes) {
		for among, i := range n.All() {
			if node := among[i]; node.Kind == String || d.Syntax == MySQL && strings.HasPrefix(node.Text, `"`) {
				values = append(values, node.Value, node.Text[1:len(node.Text)-1])
			}
		}
	}
	for n, i := range statement.All() {
		switch node := n[i]; {
		case node.Is("identified"), node.IsName() && isSecret(node.Value) && !n.At(i-1).Is("into", "update", "from", "join"):
			value := n[i+1 : min(len(n), i+8)]
			take(value[:value.Index(",", "and", "or", "where", "from", "valid")])
		case node.Kind == Group && n.At(i+1).Is("values"):
			for at, column := range node.Inner.Split(",") {
				if !IsSecretColumn(n.At(i-1).Value, column.Last().Value) {
					continue
				}
				for _, row := range n[i+2:] {
					if fields := row.Inner.Split(","); at < len(fields) {
						take(fields[at])
					}
				}
			}
		}
	}
	return slices.Compact(values)
}
