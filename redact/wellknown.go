package redact

// WellKnown returns the structures of the documents that hold secrets whoever prints them.
func WellKnown() []Structure {
	is := func(field, value string) map[string]string { return map[string]string{field: value} }
	all := []Structure{
		// A Kubernetes Secret, and the API's own list, whose items have no kind.
		{When: is("kind", "Secret"), Mask: []string{"data.*"}},
		{When: is("kind", "SecretList"), Mask: []string{"items.*.data.*"}},
		{Mask: []string{"stringData.*"}},
		{Diff: `(?i)secrets?[\w.-]*\.ya?ml`, Mask: []string{"data.*"}, onlyBase64: true},

		// The state and plans of Terraform and OpenTofu, which say what is sensitive.
		{When: is("sensitive", "true"), Mask: []string{"value", "default"}},
		{Mask: []string{"attributes"}, Marks: "sensitive_attributes"},
		{Mask: []string{"values"}, Marks: "sensitive_values"},
		{Mask: []string{"before"}, Marks: "before_sensitive"},
		{Mask: []string{"after"}, Marks: "after_sensitive"},
		{When: is("mode", "managed"), Mask: []string{"instances.*.private"}},
		// Older versions did not mark what only a provider's schema calls sensitive.
		{When: is("type", "random_password"), Mask: []string{"instances.*.attributes.result", "instances.*.attributes.bcrypt_hash"}},
		{When: is("type", "kubernetes_secret"), Mask: []string{"instances.*.attributes.data"}},
		{When: is("type", "kubernetes_secret_v1"), Mask: []string{"instances.*.attributes.data"}},
		{When: is("type", "SecureString"), Mask: []string{"value"}},

		// The private parts of a JSON Web Key.
		{When: is("kty", "RSA"), Mask: []string{"d", "p", "q", "dp", "dq", "qi"}},
		{When: is("kty", "EC"), Mask: []string{"d"}},
		{When: is("kty", "OKP"), Mask: []string{"d"}},
		{When: is("kty", "oct"), Mask: []string{"k"}},
	}
	for i := range all {
		all[i].wellKnown = true
	}
	return all
}

// addDocuments adds the keys that betray those documents. A Writer only notes them, so that
// its caller can spare all other output the parsing.
func addDocuments(t *shapeTable) {
	note := func(p *pass, _, _ int) int {
		p.notes.documents = true
		return len(p.text)
	}
	t.add(note, `strin|gData`)
	t.add(note, `sensitiv|e_att,sensitiv|e_val,befor|e_sensitive,afte|r_sensitive`)
	t.add(note, `sen|sitive": t,sen|sitive":t,sen|sitive\",terrafo|rm_version`)
	t.add(note, `kty",kty\`)
}

// noteDocument looks at a name with "secret" in it, which may be that of "kind: Secret" or of "+++ b/secret.yaml".
func (p *pass) noteDocument(name span) {
	word := name.of(p.text)
	follows := func(s string, within int) bool { return contains(p.text[max(name.from-within, 0):name.from], s) }
	isKind := (string(word) == "Secret" || string(word) == "SecretList") && follows("ind", 16) // kind or Kind
	isFile := hasSuffix(word, "ml") && follows("+++ ", maxName)                                // .yaml or .yml
	if isKind || isFile {
		p.notes.documents = true
	}
}
