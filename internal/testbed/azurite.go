package testbed

import (
	"crypto/rand"
	"encoding/base64"
	"fmt"
)

// Azurite starts the emulator of Azure's storage on loopback, and names its account in $AZURE_STORAGE_CONNECTION_STRING.
func (b *Bed) Azurite() {
	b.t.Helper()
	ports, key := b.freePorts(3), base64.StdEncoding.EncodeToString([]byte(rand.Text()))
	b.Setenv("AZURITE_ACCOUNTS", "shop:"+key)
	ready := listens(ports[2]) // it opens this one last
	b.daemon(ready, "azurite", "--disableTelemetry", "--skipApiVersionCheck", "--inMemoryPersistence",
		"--blobPort", ports[0], "--queuePort", ports[1], "--tablePort", ports[2])
	connection := "DefaultEndpointsProtocol=http;AccountName=shop;AccountKey=" + key
	for i, service := range []string{"Blob", "Queue", "Table"} {
		connection += fmt.Sprintf(";%sEndpoint=http://127.0.0.1:%s/shop", service, ports[i])
	}
	b.Setenv("AZURE_STORAGE_CONNECTION_STRING", connection)
}
