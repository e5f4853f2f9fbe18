<!-- One fast line at where the player stood when it flashed. Keep moving, and do not turn back. -->
<bulletml>
  <action label="top">
    <fire>
      <direction type="aim">0</direction>
      <speed>2.5</speed>
      <bullet label="needle"/>
    </fire>
    <repeat>
      <times>3 + $rank * 4</times>
      <action>
        <fire>
          <direction type="sequence">0</direction>
          <speed type="sequence">0.18</speed>
          <bullet label="needle"/>
        </fire>
      </action>
    </repeat>
  </action>
</bulletml>
