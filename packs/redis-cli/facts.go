// Package rediscli holds the facts of the redis-cli pack that are too much for a few lines of jq.
package rediscli

import "github.com/cligate/cligate/internal/facts"

func init() {
	facts.Register("redis-cli", map[string]facts.Func{
		"commands":    commands,
		"reads-input": readsInput,

		"target":       target,
		"other-server": otherServer,
		"key-counts":   keyCounts,

		"secret-names":      secretNames,
		"password-settings": passwordSettings,
		"secrets":           secrets,
		"typed-secrets":     typedSecrets,
	})
}
