// Package gh holds the facts of the gh pack that are too much for a few lines of jq.
package gh
