name: Tempter of the Bone
uuid: 6f0d3c52-8a47-4b1e-9d35-10102110b07e
source: After HDU 1010 and ZOJ 2110
license: permission
rights_owner: The authors of tempter, under the MIT or the Apache-2.0 licence
validator_flags: case_sensitive
