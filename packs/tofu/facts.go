// Package tofu holds the facts of the tofu pack that are too much for a few lines of jq.
package tofu
