<!-- A short burst at where the player is. One step aside is enough. -->
<bulletml>
  <action label="top">
    <repeat>
      <times>1.4 + $rank * 2</times>
      <action>
        <fire>
          <direction type="aim">0</direction>
          <speed>2.1</speed>
          <bullet label="dart"/>
        </fire>
        <wait>9</wait>
      </action>
    </repeat>
  </action>
</bulletml>
