# In place of the workflow's deploy job. Argo CD runs the chart's plan before each sync.
apiVersion: argoproj.io/v1alpha1
kind: Application
metadata:
  name: orders
  namespace: argocd
spec:
  project: default
  source:
    repoURL: https://git.example.com/your-team/orders.git
    targetRevision: main
    path: deploy/chart
    helm:
      valueFiles: [../production.yaml]
      parameters:
        - {name: label, value: $ARGOCD_APP_REVISION, forceString: true}
      # One entry for each query file. A file that is not listed does not run.
      fileParameters:
        - {name: queries.orders, path: ../../queries/orders.sql}
  destination:
    name: in-cluster
    namespace: orders
  syncPolicy:
    automated: {prune: true}
    syncOptions: [CreateNamespace=true]
