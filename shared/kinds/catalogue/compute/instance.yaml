kind: compute.googleapis.com/Instance
tier: curated
names:
  - //compute.googleapis.com/projects/{project}/zones/{zone}/instances/{name}
api:
  document: compute.v1
  schema: Instance
  host: compute
  base: compute/v1
  read: {permissions: [compute.instances.get]}
  list: {items: items, aggregated: instances, permissions: [compute.instances.list]}
  writes:
    setLabels:
      strategy: verb
      verb: setLabels
      fields: [labels, labelFingerprint]
      token: labelFingerprint
      wait: compute_operation
      permissions: [compute.instances.setLabels]
    setTags:
      strategy: verb
      verb: setTags
      body: tags
      token: tags.fingerprint
      wait: compute_operation
      permissions: [compute.instances.setTags]
    setMetadata:
      strategy: verb
      verb: setMetadata
      body: metadata
      token: metadata.fingerprint
      wait: compute_operation
      permissions: [compute.instances.setMetadata]
    setDeletionProtection:
      strategy: verb
      verb: setDeletionProtection
      query: {deletionProtection: deletionProtection}
      wait: compute_operation
      permissions: [compute.instances.setDeletionProtection]
    setMachineType:
      strategy: verb
      verb: setMachineType
      fields: [machineType]
      wait: compute_operation
      permissions: [compute.instances.setMachineType]
    accessConfig:
      strategy: element
      add: addAccessConfig
      remove: deleteAccessConfig
      query: {accessConfig: name}
      outer_query: {networkInterface: name}
      wait: compute_operation
      permissions: [compute.instances.addAccessConfig, compute.instances.deleteAccessConfig]
  audit:
    methods: [compute.instances.*]
    touches:
      setLabels: [labels]
      setTags: [tags.items]
      setMetadata: [metadata]
      setDeletionProtection: [deletionProtection]
      setMachineType: [machineType]
      setMinCpuPlatform: [minCpuPlatform]
      setScheduling: [scheduling]
      setServiceAccount: [serviceAccounts]
      updateShieldedInstanceConfig: [shieldedInstanceConfig]
      attachDisk: [disks]
      detachDisk: [disks]
      setDiskAutoDelete: [disks]
      addAccessConfig: [networkInterfaces]
      deleteAccessConfig: [networkInterfaces]
      updateAccessConfig: [networkInterfaces]
      updateNetworkInterface: [networkInterfaces]
      # Ephemeral addresses also come and go with the VM's power, but those are Google's.
      start: &power [status]
      stop: *power
      suspend: *power
      resume: *power
      reset: *power
      guestTerminate: *power
      hostError: *power
      preempted: *power
      terminateOnHostMaintenance: *power
      automaticRestart: []
      migrateOnHostMaintenance: []
      NotifyInstanceLocation: []
      upcomingMaintenance: []
      performMaintenance: []
      sendDiagnosticInterrupt: []
      simulateMaintenanceEvent: []
  iam: {style: compute, read: [compute.instances.getIamPolicy], write: [compute.instances.setIamPolicy]}
attributes:
  labels: {write: setLabels}
  tags.items: {write: setTags, list: set}
  metadata: {write: setMetadata, list: pairs, sensitive: true}
  deletionProtection: {write: setDeletionProtection, default: false}
  machineType:
    write: setMachineType
    write_when: {status: TERMINATED}
    compare: {name: "projects/{project}/zones/{zone}/machineTypes"}
  hostname: {immutable: true}
  confidentialInstanceConfig: {immutable: true}
  keyRevocationActionType: {default: NONE}
  minCpuPlatform: {server_default: true}
  resourcePolicies:
    list: set
    compare: {link: "projects/{project}/regions/{region}/resourcePolicies"}
    server_default: true # an attachment resource may add them
  instanceEncryptionKey: {immutable: true, sensitive: true}
  sourceMachineImageEncryptionKey: {input_only: true}
  disks: {key: deviceName}
  disks.*.source: {compare: {link: "projects/{project}/zones/{zone}/disks"}, server_default: true}
  disks.*.mode: {default: READ_WRITE}
  # The provider reports it only if the configuration sets it.
  disks.*.interface: {server_default: true}
  disks.*.diskEncryptionKey: {sensitive: true}
  # These follow the disk, which is a resource of its own.
  disks.*.diskSizeGb: {output_only: true}
  disks.*.guestOsFeatures: {output_only: true}
  guestAccelerators: {list: set, server_default: true}
  guestAccelerators.*.acceleratorType: {compare: {name: "projects/{project}/zones/{zone}/acceleratorTypes"}}
  networkInterfaces: {list: indexed}
  networkInterfaces.*.network: {compare: {link: "projects/{project}/global/networks"}, server_default: true}
  networkInterfaces.*.subnetwork:
    compare: {link: "projects/{project}/regions/{region}/subnetworks"}
    server_default: true
  networkInterfaces.*.networkAttachment: {compare: {link: "projects/{project}/regions/{region}/networkAttachments"}}
  networkInterfaces.*.networkIP: {server_default: true}
  networkInterfaces.*.stackType: {default: IPV4_ONLY}
  networkInterfaces.*.accessConfigs: {write: accessConfig, list: indexed}
  networkInterfaces.*.accessConfigs.*.networkTier: {server_default: true}
  networkInterfaces.*.ipv6AccessConfigs: {list: indexed}
  networkInterfaces.*.aliasIpRanges: {list: set}
  networkInterfaces.*.aliasIpRanges.*.ipCidrRange: {compare: cidr}
  reservationAffinity.consumeReservationType: {default: ANY_RESERVATION}
  reservationAffinity.values: {list: set}
  scheduling.onHostMaintenance: {server_default: true}
  scheduling.provisioningModel: {server_default: true}
  scheduling.nodeAffinities: {list: set}
  scheduling.nodeAffinities.*.values: {list: set}
  serviceAccounts: {list: indexed}
  serviceAccounts.*.scopes: {list: set}
googles:
  # An ephemeral address changes at each start, and the document does not say which addresses are static.
  - attribute: networkInterfaces.*.accessConfigs.*.natIP
  - attribute: networkInterfaces.*.ipv6AccessConfigs.*.externalIpv6
  - attribute: networkInterfaces.*.ipv6Address
  - attribute: scheduling.terminationTime
    with: scheduling.maxRunDuration
widens:
  deletionProtection: when_unset
  canIpForward: when_set
  metadata.ssh-keys: when_added
  metadata.sshKeys: when_added
  metadata.block-project-ssh-keys: when_unset
  # Unset, each of these follows the project's metadata.
  metadata.enable-oslogin: {along: [true, null, false]}
  metadata.enable-oslogin-2fa: {along: [true, null, false]}
  metadata.serial-port-enable: {along: [false, null, true]}
  networkInterfaces.*.accessConfigs.*: when_set
  networkInterfaces.*.ipv6AccessConfigs.*: when_set
  serviceAccounts.*: when_set
  serviceAccounts.*.email: when_changed
  serviceAccounts.*.scopes: when_added
  shieldedInstanceConfig.enableIntegrityMonitoring: when_unset
  shieldedInstanceConfig.enableSecureBoot: when_unset
  shieldedInstanceConfig.enableVtpm: when_unset
exposures:
  - {name: ssh_key, when: {widened: metadata.ssh-keys}}
  - {name: ssh_key, when: {widened: metadata.sshKeys}}
  - {name: ssh_key, when: {widened: metadata.enable-oslogin}}
  - {name: external_address, when: {widened: networkInterfaces.*.accessConfigs}}
  - {name: external_address, when: {widened: networkInterfaces.*.ipv6AccessConfigs}}
terraform:
  google_compute_instance: &instance
    hooks: [startup_script]
    move:
      tags: tags.items
      boot_disk: disks
      enable_display: displayDevice.enableDisplay
      guest_accelerator.count: acceleratorCount
      guest_accelerator.type: acceleratorType
      reservation_affinity.type: consumeReservationType
      reservation_affinity.specific_reservation: ""
    # The reader takes the VM's own disks out of `attached_disk`. The rest may be a stale copy of what others attached.
    skip: [attached_disk, instance_encryption_key]
    # Not `disks`: other resources, and Kubernetes, attach their own.
    whole:
      - metadata
      - networkInterfaces
      - networkInterfaces.*.accessConfigs
      - networkInterfaces.*.ipv6AccessConfigs
      - serviceAccounts
  google_compute_instance_from_template: *instance
  google_compute_attached_disk:
    variables: {name: instance}
    element_of: disks
    move: {disk: source}
  google_compute_instance_iam_member: &iam {iam: instance_name}
  google_compute_instance_iam_binding: *iam
  google_compute_instance_iam_policy: *iam
