// Package helm holds the facts of the helm pack that are too much for a few lines of jq.
package helm
