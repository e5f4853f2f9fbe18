<!-- Two rails that pass on either side of the player. Hold still between them, and let the shots work on its shoulder. -->
<bulletml>
  <action label="top">
    <actionRef label="rail">
      <param>1</param>
    </actionRef>
    <actionRef label="rail">
      <param>-1</param>
    </actionRef>
  </action>
  <!-- $1 is the side. -->
  <action label="rail">
    <fire>
      <direction type="aim">$1 * (10 - $rank * 4)</direction>
      <speed>1.5</speed>
      <bullet/>
    </fire>
    <repeat>
      <times>2 + $rank * 4</times>
      <action>
        <fire>
          <direction type="sequence">0</direction>
          <speed type="sequence">0.16</speed>
          <bullet/>
        </fire>
      </action>
    </repeat>
  </action>
</bulletml>
