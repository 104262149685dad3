// Package git holds the facts of the git pack that are too much for a few lines of jq.
package git
