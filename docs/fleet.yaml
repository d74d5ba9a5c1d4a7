# A fleet of dedicated servers under Agones. It has not been run on a cluster; see hosting.md.
apiVersion: agones.dev/v1
kind: Fleet
metadata:
  name: mygame
spec:
  replicas: 2
  template:
    spec:
      ports:
        - name: game
          portPolicy: Dynamic
          containerPort: 7842
          protocol: UDP
      # The server sends health every second, from when its world has been built.
      health:
        initialDelaySeconds: 30
        periodSeconds: 5
        failureThreshold: 3
      template:
        spec:
          containers:
            - name: server
              image: registry.example.com/mygame-server:1.0
              # The image's entry point is the dedicated server, with --bind 0.0.0.0.
              args: ["--metrics", "9464", "--metrics-bind", "0.0.0.0"]
              env:
                - name: JAVA_TOOL_OPTIONS
                  value: -XX:MaxRAMPercentage=60
              ports:
                - name: metrics
                  containerPort: 9464
              resources:
                requests:
                  cpu: "1"
                  memory: 512Mi
                limits:
                  memory: 512Mi
              securityContext:
                runAsNonRoot: true
                allowPrivilegeEscalation: false
